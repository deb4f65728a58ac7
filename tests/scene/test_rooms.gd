extends "res://support/stage.gd"


func before_each():
	player.position = Vector2(64, 64)


func test_the_view_is_still_inside_a_room(_variant):
	player.position = Vector2(5, 100)
	await start("RoomCamera2D")
	player.velocity = Vector2(100, -80)
	for point in await trace(60):
		assert_eq(point, Vector2(64, 64))


func test_a_slide_covers_one_room_in_33_ticks(_variant):
	await start("RoomCamera2D")
	watch_signals(camera)
	for step in [Vector2(128, 0), Vector2(0, 128)]:
		var from = player.position
		player.position += step
		var centres = await trace(40)
		assert_eq(first_tick_within(0.0, player.position, centres), 33)
		assert_almost_eq(centres[10], from + step * smoothstep(0, 1, 11 / 33.0), 0.001)
	assert_signal_emit_count(camera, "room_changed", 2)
	assert_signal_emit_count(camera, "slide_finished", 2)
	assert_eq(get_signal_parameters(camera, "room_changed"), [Rect2(128, 128, 128, 128)])


func test_slide_time_0_cuts_on_the_crossing_tick(_variant):
	await start("RoomCamera2D", {slide_time = 0})
	player.position.x = 128
	await wait_physics_frames(1)
	assert_eq(centre(), Vector2(192, 64))


func test_an_interrupted_slide_goes_on_from_where_it_is(_variant):
	await start("RoomCamera2D")
	player.position.x = 140
	var centres = await trace(15)
	player.position.y = 140
	centres += await trace(40)
	assert_lt(largest_step(centres), 12.0)
	assert_eq(centres[-1], Vector2(192, 192))


func test_it_follows_inside_a_large_grid_room(_variant):
	await start("RoomCamera2D", {room_size = Vector2(400, 100), grid_origin = Vector2(-10, 20)})
	player.position.x = 200
	assert_eq(await centre_after(1), Vector2(200, 70))
	player.position.x = 380
	assert_eq(await centre_after(1), Vector2(326, 70))


func test_a_wiggle_in_a_doorway_is_one_switch(_variant):
	await start("RoomCamera2D")
	watch_signals(camera)
	for x in [128.1, 126, 129, 125, 130, 124.5]:
		player.position.x = x
		await wait_physics_frames(1)
		assert_signal_emit_count(camera, "room_changed", 1)
	player.position.x = 123.5
	await wait_physics_frames(1)
	assert_signal_emit_count(camera, "room_changed", 2)


func test_pause_during_slide_freezes_the_game_and_restores_it(_variant):
	await start("RoomCamera2D", {pause_during_slide = true})
	player.position.x = 127.5
	player.velocity.x = 60
	await wait_physics_frames(20)
	assert_false(player.can_process())
	assert_almost_eq(player.position.x, 128.5, 0.001)
	assert_between(centre().x, 100.0, 180.0)
	await wait_physics_frames(20)
	assert_true(player.can_process())
	assert_eq(camera.process_mode, PROCESS_MODE_INHERIT)
	assert_eq(centre().x, 192.0)


func test_pause_during_slide_leaves_a_paused_game_paused():
	await start("RoomCamera2D", {pause_during_slide = true, process_mode = PROCESS_MODE_ALWAYS})
	get_tree().paused = true
	player.position.x = 140
	assert_eq((await centre_after(40)).x, 192.0)
	assert_true(get_tree().paused)


func test_a_camera_freed_during_its_pause_releases_the_game():
	await start("RoomCamera2D", {pause_during_slide = true})
	player.position.x = 140
	await wait_physics_frames(5)
	assert_false(player.can_process())
	camera.free()
	assert_true(player.can_process())


func test_a_handler_may_free_the_level():
	await start("RoomCamera2D", {pause_during_slide = true})
	camera.room_changed.connect(func(_room): level.queue_free())
	player.position.x = 140
	await wait_physics_frames(3)
	assert_false(is_instance_valid(level))
	assert_true(viewport.can_process())


func test_pause_during_slide_keeps_a_pause_that_a_handler_starts():
	await start("RoomCamera2D", {pause_during_slide = true})
	camera.room_changed.connect(func(_room): get_tree().paused = true)
	player.position.x = 140
	assert_eq((await centre_after(40)).x, 192.0)
	assert_true(get_tree().paused)
