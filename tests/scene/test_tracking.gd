extends "res://support/stage.gd"


func test_locked_is_on_the_target_through_a_jump_and_a_walk(_variant):
	await start_locked()
	player.position = Vector2(100, 0)
	assert_almost_eq(await centre_after(1), Vector2(100, 0), 0.001)
	player.velocity = Vector2(60, -35)
	for i in 60:
		await wait_physics_frames(1)
		assert_almost_eq(on_screen(player), Vector2(64, 64), 0.001)


func test_smooth_closes_a_jump_in_104_ticks(_variant):
	await start("TrackingCamera2D")
	player.position = Vector2(100, 0)
	var centres = await trace(120)
	assert_almost_eq(centres[0].x, 4.33, 0.005)
	assert_eq(first_tick_within(1.0, player.position, centres), 104)


func test_follow_rate_closes_a_jump_in_107_ticks(_variant):
	await start_locked({follow_rate = 2.6})
	player.position = Vector2(100, 0)
	var centres = await trace(120)
	assert_almost_eq(centres[0].x, 4.24, 0.005)
	assert_eq(first_tick_within(1.0, player.position, centres), 107)


func test_dead_zone_moves_only_when_pushed(_variant):
	await start("TrackingCamera2D", {mode = TrackingCamera2D.MODE_DEAD_ZONE})
	player.position = Vector2(20, 0)
	assert_almost_eq(await centre_after(5), Vector2.ZERO, 0.001)
	player.position = Vector2(40, 40)
	assert_almost_eq(await centre_after(1), Vector2(18, 22), 0.001)
	player.position = Vector2(10, 10)
	assert_almost_eq(await centre_after(5), Vector2(18, 22), 0.001)


func test_smooth_dead_zone_eases_to_the_edge_of_the_zone(_variant):
	await start("TrackingCamera2D", {mode = TrackingCamera2D.MODE_SMOOTH_DEAD_ZONE})
	player.position = Vector2(40, 40)
	var centres = await trace(300)
	assert_almost_eq(centres[0], Vector2(18, 22) * 2.6 / 60, 0.001)
	assert_almost_eq(centres[-1], Vector2(18, 22), 0.01)


func test_mode_is_a_shortcut_over_the_engines_flags():
	camera = add("TrackingCamera2D")
	assert_eq(camera.mode, TrackingCamera2D.MODE_SMOOTH)
	camera.mode = TrackingCamera2D.MODE_DEAD_ZONE
	assert_false(camera.position_smoothing_enabled)
	assert_true(camera.drag_horizontal_enabled and camera.drag_vertical_enabled)
	camera.position_smoothing_enabled = true
	assert_eq(camera.mode, TrackingCamera2D.MODE_SMOOTH_DEAD_ZONE)


func test_setters_that_evaluate_the_engines_camera_add_no_step(_variant):
	await start("TrackingCamera2D")
	player.position = Vector2(100, 0)
	for i in 30 + int(get_tree().physics_interpolation):
		camera.force_update_scroll()
		camera.make_current()
		camera.offset = Vector2.ZERO
		camera.align()
		await wait_physics_frames(1)
	assert_almost_eq(centre().x, 100 * (1 - (1 - 2.6 / 60) ** 30), 0.01)


func test_smoothing_speed_0_and_150_arrive_at_once(_variant):
	await start("TrackingCamera2D")
	for speed in [0.0, 150.0]:
		camera.position_smoothing_speed = speed
		player.position.x += 100
		for point in await trace(3):
			assert_almost_eq(point, player.position, 0.001)


func test_smoothing_arrives_far_from_the_origin():
	player.position = Vector2(1e6, 0)
	await start("TrackingCamera2D")
	player.position.x += 100
	assert_almost_eq(await centre_after(600), player.position, 0.13)


func test_every_mode_with_its_numbers_at_0_is_the_locked_camera(_variant):
	var other = add_mover(Vector2(30, 10))
	other.add_to_group("camera_poi")
	var zeros = {
		RoomCamera2D = {room_size = Vector2.ZERO, slide_time = 0},
		LookAheadCamera2D = {lead_distance = 0, lead_rate = 0, min_speed = 0},
		PoiCamera2D = {pull = 0, near = 0, far = 0},
		AimCamera2D = {aim_share = 0},
		TwoTargetCamera2D =
		{second = other, padding = 0, min_view = 0, max_view = 0, drop_distance = 0, zoom_rate = 0},
	}
	for kind in zeros:
		player.position = Vector2.ZERO
		await start(String(kind), zeros[kind].merged({follow_rate = 0}))
		player.velocity = Vector2(200, 90)
		for i in 40:
			await wait_physics_frames(1)
			assert_almost_eq(on_screen(player), Vector2(64, 64), 0.001, kind)
			assert_almost_eq(view().size, Vector2(128, 128), 0.001, kind)
		player.velocity = Vector2.ZERO
		camera.free()


func test_each_axis_can_ease_faster_and_a_fall_faster_again(_variant):
	for properties in [{position_smoothing_speed = 3}, {mode = 0, follow_rate = 3}]:
		await start(
			"TrackingCamera2D", properties.merged({ease_axes = Vector2(1, 4), fall_ease = 2})
		)
		for row in [[-60, -0.25], [60, 0.1]]:
			player.velocity = Vector2(60, row[0])
			await wait_physics_frames(150)
			var lag = on_screen(player) - Vector2(64, 64)
			assert_almost_eq(lag.y / lag.x, row[1], 0.045)
		camera.free()
