extends "res://support/stage.gd"


func after_each():
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 1.0)


func largest_swing(ticks):
	var rest = centre()
	camera.shake(1.0)
	return (await trace(ticks)).map(rest.distance_to).max()


func test_a_shake_shows_inside_a_dead_zone_and_at_a_limit_and_wears_off(_variant):
	var limits = {limit_left = -64, limit_right = 64, limit_top = -64, limit_bottom = 64}
	for properties in [{mode = TrackingCamera2D.MODE_DEAD_ZONE}, limits, {target = null}]:
		await start("TrackingCamera2D", properties)
		assert_between(await largest_swing(50), 3.0, 11.4, str(properties))
		assert_eq(await centre_after(1), Vector2.ZERO)
		camera.free()


func test_a_shake_is_smooth():
	await start_locked({shake_frequency = 4})
	camera.shake(1.0)
	assert_between(largest_step(await trace(50)), 0.3, 2.0)


func test_the_games_offset_ends_as_the_game_last_wrote_it(_variant):
	await start_locked({offset = Vector2(0.1, 0.7)})
	camera.shake(1.0)
	await wait_physics_frames(10)
	camera.offset.x = 20.3
	assert_almost_eq(await centre_after(1), Vector2(20.3, 0.7), 8.0)
	await wait_physics_frames(50)
	assert_eq(camera.offset, Vector2(20.3, 0.7))


func test_trauma_adds_up_to_1():
	await start_locked({shake_frequency = 0})
	var swings = []
	for hits in [1, 2, 10]:
		for i in hits:
			camera.shake(0.5)
		swings.append((await centre_after(1)).length())
		assert_eq(await centre_after(50), Vector2.ZERO)
	assert_gt(swings[0], 0.5)
	assert_almost_eq(swings[1] / swings[0], 4.0, 0.2, "the square of twice the trauma")
	assert_almost_eq(swings[2], swings[1], 0.001)


func test_motion_scale_0_stills_a_shake():
	await start_locked()
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 0.0)
	await wait_physics_frames(1)
	assert_eq(await largest_swing(30), 0.0)


func test_motion_scale_calms_a_lean_that_reaches_the_margin():
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 0.25)
	await start("AimCamera2D", {use_mouse = false, aim_point = Vector2(5000, 0)})
	assert_almost_eq((await centre_after(120)).x, 57.6 * 0.25, 0.01)


func swing_round(rest, frames):
	return (await drawn_frames(frames)).slice(1).map(rest.distance_to).max()


func test_a_shake_carries_on_through_a_switch_to_any_camera(_variant):
	await start_locked()
	var plain = add("Camera2D", {process_callback = 0})
	for switch in [add_locked(Vector2.ZERO).activate.bind(0.2), plain.make_current]:
		camera.make_current()
		await wait_physics_frames(2)
		camera.shake(1.0)
		await wait_physics_frames(2)
		switch.call()
		assert_gt(await swing_round(Vector2.ZERO, 10), 2.0)
		assert_eq(await centre_after(40), Vector2.ZERO)


func test_a_shake_or_a_kick_goes_to_the_view_whichever_camera_has_it(_variant):
	await start_locked()
	var boss = add_locked(Vector2.ZERO)
	await boss.activate(0.1)
	for is_enabled in [true, false]:
		camera.enabled = is_enabled
		for jolt in [camera.shake.bind(1.0), camera.kick.bind(Vector2(10, 0))]:
			jolt.call()
			assert_gt(await swing_round(Vector2.ZERO, 5), 2.0)
			assert_eq(await centre_after(50), Vector2.ZERO)


func test_the_disabled_camera_of_a_remote_player_shakes_nothing():
	await start_locked()
	var remote = add_locked(Vector2.ZERO, {enabled = false})
	remote.shake(1.0)
	assert_eq(await swing_round(Vector2.ZERO, 5), 0.0)


func test_a_tremor_is_felt_alike_at_any_size_of_view():
	var felt = []
	for row in [[320, 180, 1], [1152, 648, 1], [1152, 648, 0.25]]:
		viewport.size = Vector2i(row[0], row[1])
		await start_locked({zoom = Vector2.ONE * row[2], shake_frequency = 0})
		var width = view().size.x
		add("TremorSource2D", {position = Vector2(width * 0.45, 0)}).trigger()
		felt.append(await swing_round(Vector2.ZERO, 1) / width)
		await wait_physics_frames(50)
		camera.free()
	assert_gt(felt[0], 0.001)
	for each in felt:
		assert_almost_eq(each, felt[0], 1e-5)


func test_a_kick_goes_its_way_and_comes_back(_variant):
	await start_locked({zoom = Vector2(2, 2)})
	camera.kick(Vector2(10, 0))
	var centres = await drawn_frames(30)
	assert_almost_eq(centres.max(), Vector2(10, 0), 0.1)
	assert_eq(
		[centres.min(), centres[-1], camera.offset], [Vector2.ZERO, Vector2.ZERO, Vector2.ZERO]
	)


func test_roll_turns_the_view_only_when_asked_for():
	for roll in [0.0, 10.0]:
		await start_locked({shake_roll = roll})
		camera.shake(1.0)
		var most = 0.0
		for i in 50:
			await wait_process_frames(1)
			most = maxf(most, absf(rad_to_deg(viewport.canvas_transform.get_rotation())))
		assert_between(most, roll * 0.2, roll)
		assert_eq(viewport.canvas_transform.get_rotation(), 0.0)
		camera.free()


func test_each_view_of_the_world_feels_a_tremor_by_its_distance(_variant):
	var views = []
	for row in [
		[0, viewport.world_2d],
		[100, viewport.world_2d],
		[300, viewport.world_2d],
		[0, World2D.new()]
	]:
		views.append(add("SubViewport", {size = Vector2i(128, 128), world_2d = row[1]}, self))
		add("TrackingCamera2D", {target = add_mover(Vector2(row[0], 0))}, views[-1])
	await wait_physics_frames(2)
	var rest = views.map(func(each): return each.canvas_transform.origin)
	var source = add("TremorSource2D", {amount = 1.0, radius = 200})
	source.trigger()
	source.free()
	await wait_process_frames(1)
	var felt = range(4).map(func(i): return views[i].canvas_transform.origin.distance_to(rest[i]))
	assert_gt(felt[0], 1.0)
	assert_almost_eq(felt[1], felt[0] / 4, 0.001)
	assert_eq(felt.slice(2), [0.0, 0.0])


func test_a_continuous_source_shakes_even_a_plain_camera_until_it_stops():
	add("Camera2D")
	var source = add("TremorSource2D", {amount = 0.5, continuous = true})
	await wait_physics_frames(90)
	assert_between(await swing_round(Vector2.ZERO, 30), 0.6, 2.9)
	source.continuous = false
	assert_eq(await centre_after(30), Vector2.ZERO)


func test_the_motion_scale_stills_kicks_roll_and_tremors():
	await start_locked({shake_roll = 10})
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 0.0)
	await wait_physics_frames(1)
	camera.kick(Vector2(10, 0))
	add("TremorSource2D").trigger()
	for i in 10:
		await wait_process_frames(1)
		assert_eq(viewport.canvas_transform, Transform2D(0, Vector2(64, 64)))
