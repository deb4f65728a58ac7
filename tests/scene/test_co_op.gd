extends "res://support/stage.gd"
## Groups with no leader, weights and padding.

var players


func before_each():
	viewport.size = Vector2i(320, 180)
	players = [Vector2(-100, 0), Vector2(60, 40), Vector2(200, 0)].map(add_mover)


func start_group(camera_properties = {}, properties = {}):
	add_camera("TrackingCamera2D", {target = null, mode = 0}.merged(camera_properties, true))
	var group = add(
		"GroupFraming2D", properties.merged({targets = players, leaderless = true}), camera
	)
	await wait_physics_frames(2)
	return group


func test_it_needs_no_target_and_favours_nobody_however_far_apart(_variant):
	for target in [null, players[0]]:
		players[2].position.x = 200
		await start_group({target = target, keep_on_screen = true})
		assert_eq(centre(), Vector2(50, 20))
		players.map(assert_on_screen)
		players[2].position.x = 1000
		assert_almost_eq(await centre_after(2), Vector2(450, 20), 0.001)
		camera.free()


func test_any_death_eases_and_the_last_holds_the_view(_variant):
	await start_group({target = players[0]})
	for row in [[0, Vector2(130, 20)], [2, Vector2(60, 40)], [1, Vector2(60, 40)]]:
		players[row[0]].queue_free()
		var centres = await drawn_frames(40)
		assert_lt(largest_step(centres), 4.0)
		assert_almost_eq(centres[-1], row[1], 0.001)


func test_a_group_that_moves_per_frame_is_drawn_still():
	await start_group({mode = 1, position_smoothing_speed = 20})
	for each in players:
		each.moves_per_frame = true
		each.velocity.x = 90
	await wait_physics_frames(60)
	var at = on_screen(players[1])
	for i in 10:
		await wait_process_frames(1)
		assert_almost_eq(on_screen(players[1]), at, 0.01)


func test_the_view_leans_toward_a_heavy_member_and_holds_the_light(_variant):
	var group = await start_group({}, {padding = 20})
	group.set_weight(players[1], 0.0)
	group.set_weight(players[2], 3.0)
	assert_almost_eq(await centre_after(200), Vector2(125, 0), 0.001)
	assert_almost_eq(view().size.x, 470.0, 0.01)
	group.remove_target(players[1])
	assert_eq(Array(group.weights), [1.0, 3.0])


func test_padding_can_differ_by_axis(_variant):
	await start_group({}, {padding = 100, padding_axes = Vector2(0.5, 2)})
	assert_almost_eq(view().size.y, 240.0, 0.01)
