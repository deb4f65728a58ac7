extends "res://support/both_dimensions.gd"
## Awaits, weights, and what a cutscene's camera takes over.


func tour(stops, seconds, visits):
	while visits.goes_on:
		for stop in stops:
			visits.count += 1
			await stop.activate(seconds)


func test_two_looping_tours_never_end_each_other_without_a_frame(_variant):
	await start()
	var stops = [0, 1, 2].map(func(i): return add_follower(add_target(200 * i)))
	for seconds in [2.0, 0.0]:
		var visits = {count = 0, goes_on = true}
		tour(stops, seconds, visits)
		tour([stops[2], stops[1]], seconds, visits)
		await wait_process_frames(30)
		assert_between(visits.count, 3, 200)
		visits.goes_on = false
		for i in 4:
			camera.activate(0)
			await wait_process_frames(2)


func test_weights_mix_cameras_over_the_view_also_in_a_pause(_variant):
	var first = add_follower(add_target(400))
	var second = add_follower(null, {position = at(-400)})
	camera = add_follower(player)
	camera.make_current()
	await wait_process_frames(3)
	for is_paused in [false, true]:
		get_tree().paused = is_paused
		for row in [
			[0.25, 0, 0, 100.0], [0.5, 0.5, 0, -100.0], [0.5, 0.5, 1, 100.0], [0, 0, 0, 0.0]
		]:
			first.shot_weight = row[0]
			second.shot_weight = row[1]
			first.shot_priority = row[2]
			assert_almost_eq(await view_after(1), row[3], 0.01, str(row))
			assert_eq(current(), camera)
	first.shot_weight = NAN
	assert_almost_eq(await view_after(3), 0.0, 0.01)
	assert_warned_once(["shot_weight"])


func test_a_blend_from_view_updated_shows_no_wrong_frame(_variant):
	var plain = add_plain(200)
	await start()
	plain.make_current()
	await camera.activate(0)
	await wait_process_frames(2)
	camera.view_updated.connect(camera.deactivate.bind(1.0), CONNECT_ONE_SHOT)
	assert_lt(largest_step(await film(70)), 5.1)
	assert_almost_eq(view_x(), 200.0, 0.01)


func add_bounds():
	var bounds
	if dimension == "2D":
		bounds = add("ReferenceRect", {position = Vector2(-200, -200), size = Vector2(400, 400)})
	else:
		bounds = add(
			"VisibleOnScreenNotifier3D",
			{aabb = AABB(Vector3(-200, -200, -1), Vector3(400, 400, 2))}
		)
	return bounds


func test_a_camera_that_waits_for_a_cutscene_keeps_to_the_bounds_of_the_level(_variant):
	await start({bounds = add_bounds()})
	var cutscene = add_follower(add_target(900), {shot_priority = 1})
	var aiming = add_follower(add_target(190))
	await cutscene.activate(0.1)
	await aiming.activate(0.1)
	await cutscene.deactivate(0.1)
	assert_almost_eq(await view_after(1), 136.0, 0.01)


func test_a_close_up_keeps_to_the_bounds_of_the_camera_before(_variant):
	await start({bounds = add_bounds()})
	for row in [[190, 136.0], [900, 900.0]]:
		var close_up = add_follower(add_target(row[0]))
		await wait_process_frames(2)
		close_up.activate(0.2)
		assert_almost_eq((await film(20)).max(), row[1], 0.01)
		assert_almost_eq(view_x(), row[1], 0.01)
		await close_up.deactivate(0)
		await wait_process_frames(1)


func test_shake_scale_calms_the_shake_alone(_variant):
	await start()
	ProjectSettings.set_setting("followcam/accessibility/shake_scale", 0.0)
	camera.shake(1.0)
	camera.kick(at(20))
	assert_lt(largest_step(await film(10)), 1e-4)
	ProjectSettings.set_setting("followcam/accessibility/shake_scale", 1.0)
	assert_gt(largest_step(await film(10)), 0.5)


func test_a_hero_who_is_moved_away_in_a_blend_to_a_cutscene_does_not_jerk_it(_variant):
	await start()
	add_follower(add_target(100)).activate(1.0)
	var places = await film(20)
	await wait_physics_frames(1)
	player.position = at(-2000)
	places += await film(50)
	for i in range(1, places.size()):
		assert_between(places[i] - places[i - 1], -0.001, 6.0)
	assert_almost_eq(places[-1], 100.0, 0.01)


func test_a_blend_between_two_cameras_of_one_hero_goes_along_with_his_teleport(_variant):
	await start()
	add_follower(player).activate(1.0)
	await film(20)
	await wait_physics_frames(1)
	player.position = at(-2000)
	assert_almost_eq((await film(2))[-1], -2000.0, 0.01)
