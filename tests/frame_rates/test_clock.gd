extends "res://support/stage.gd"

const Runner = preload("res://runner/runner.gd")

var fps = int(Runner.option("fps"))


func test_an_interpolated_target_moved_per_frame_gets_one_warning_with_the_fix():
	get_tree().physics_interpolation = true
	player.moves_per_frame = true
	player.velocity.x = 60
	await start_locked()
	await wait_process_frames(60)
	assert_warned_once(["target", "_physics_process", "physics_interpolation_mode"])


func test_without_auto_clock_the_camera_obeys_process_callback():
	player.moves_per_frame = true
	player.velocity.x = 60
	var lags = []
	for callback in [Camera2D.CAMERA2D_PROCESS_PHYSICS, Camera2D.CAMERA2D_PROCESS_IDLE]:
		await start_locked({auto_clock = false, process_callback = callback})
		await wait_process_frames(10)
		lags.append(on_screen(player).x - 64)
		camera.free()
	assert_gt(lags[0], 0.1)
	assert_almost_eq(lags[1], 0.0, 0.001)


func test_a_locked_camera_stays_on_a_target_that_changes_its_clock():
	player.velocity.x = 60
	await start_locked()
	for i in 4:
		player.moves_per_frame = not player.moves_per_frame
		for frame in 20:
			await wait_process_frames(1)
			assert_almost_eq(on_screen(player).x, 64.0, 0.001)


func test_easing_takes_the_same_time_on_the_frame_clock():
	player.moves_per_frame = true
	await start_locked({follow_rate = 3})
	player.velocity.x = 60
	await wait_process_frames(fps * 4)
	assert_almost_eq(on_screen(player).x, 64 + 20.0 - 30.0 / fps, 0.05)


func test_parallax_moves_in_the_same_frame_as_the_world(_variant):
	var layer = add("Parallax2D", {scroll_scale = Vector2(0.5, 0.5)})
	await start("TrackingCamera2D")
	player.velocity.x = 100
	for i in 40:
		await wait_process_frames(1)
		assert_almost_eq(layer.position.x, view().position.x / 2, 0.001)


func test_the_world_scrolls_evenly_between_ticks():
	get_tree().physics_interpolation = true
	await start("TrackingCamera2D", {position_smoothing_speed = 8})
	player.velocity.x = 120
	await wait_physics_frames(120)
	await wait_process_frames(1)
	for i in 40:
		var before = centre().x
		await wait_process_frames(1)
		assert_almost_eq(centre().x - before, 120.0 / fps, 0.002)


func test_spawn_and_snap_are_drawn_at_rest_between_ticks(_variant):
	for i in 6:
		await get_tree().process_frame
		player.position.x += 100
		if i == 0:
			camera = add("TrackingCamera2D", {target = player})
		else:
			camera.snap()
		for frame in 1 + i:
			await wait_process_frames(1)
			assert_almost_eq(centre(), player.position, 0.001)
			assert_almost_eq(on_screen(player), Vector2(64, 64), 0.001)


func test_bounds_hold_between_ticks_while_framing_zooms(_variant):
	var box = add("ReferenceRect", {position = Vector2(-10, -10), size = Vector2(400, 400)})
	await start("TwoTargetCamera2D", {bounds = box, second = add_mover()})
	camera.second.velocity = Vector2(150, 20)
	for i in fps * 2:
		await wait_process_frames(1)
		assert_view_inside(box.get_rect())


func test_ignore_time_scale_keeps_real_time_at_0(_variant):
	await start_locked({ignore_time_scale = true})
	var other = add("TrackingCamera2D", {target = add_mover(Vector2(100, 0))})
	other.ignore_time_scale = true
	Engine.time_scale = 0.0
	await wait_process_frames(3)
	other.activate(1.0)
	await wait_process_frames(fps / 2)
	assert_almost_eq(centre().x, 50.0, 0.5)
