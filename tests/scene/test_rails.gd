extends "res://support/stage.gd"


func before_each():
	viewport.size = Vector2i(320, 180)


func add_rail(points, properties = {}):
	var curve = Curve2D.new()
	points.map(curve.add_point)
	return add("Path2D", properties.merged({curve = curve}))


func test_every_camera_keeps_to_the_point_nearest_its_target(_variant):
	var rail = add_rail(
		[Vector2.ZERO, Vector2(0, 250)],
		{position = Vector2(0, 40), rotation = -PI / 2, scale = Vector2(2, 2)}
	)
	move_mouse(Vector2(160, 90))
	for kind in CAMERAS:
		player.position = Vector2(100, 0)
		await start(
			kind, {rail = rail}.merged({room_size = Vector2.ZERO} if kind == "RoomCamera2D" else {})
		)
		assert_almost_eq(centre(), Vector2(100, 40), 0.01, kind)
		assert_almost_eq(camera.rail_progress, 100.0, 0.01)
		camera.free()


func test_it_does_not_jump_between_the_arms_of_a_hairpin(_variant):
	var rail = add_rail([Vector2.ZERO, Vector2(600, 0), Vector2(600, 60), Vector2(0, 60)])
	await start_locked({rail = rail})
	player.velocity.x = 120
	for i in 120:
		player.position.y = 20 + 20 * sin(i / 8.0)
		await wait_physics_frames(1)
		assert_almost_eq(on_screen(player).x, 160.0, 0.01)
		assert_almost_eq(centre().y, 0.0, 0.01)


func test_it_scrolls_by_itself_and_finishes_once(_variant):
	var rail = add_rail([Vector2.ZERO, Vector2(100, 0)])
	for target in [null, player]:
		await start_locked(
			{rail = rail, target = target, keep_on_screen = true, screen_margin = 0.45}
		)
		watch_signals(camera)
		camera.rail_speed = 120
		assert_almost_eq(await centre_after(25), Vector2(50, 0), 0.01)
		assert_signal_emit_count(camera, "rail_finished", 0)
		assert_almost_eq(await centre_after(40), Vector2(100, 0), 0.01)
		assert_signal_emit_count(camera, "rail_finished", 1)
		camera.rail_progress = 90
		await wait_physics_frames(10)
		assert_signal_emit_count(camera, "rail_finished", 2)
		camera.free()


func test_progress_can_be_animated_with_or_without_a_target(_variant):
	var rail = add_rail([Vector2.ZERO, Vector2(600, 0)])
	for target in [null, player]:
		await start_locked({rail = rail, target = target})
		create_tween().tween_property(camera, "rail_progress", 300.0, 0.5)
		var centres = await drawn_frames(30)
		for i in range(6, 30):
			assert_almost_eq(centres[i + 1].x - centres[i].x, 10.0, 0.01)
		camera.free()


func test_a_rail_that_comes_or_goes_is_glided_to(_variant):
	await start_locked()
	camera.rail = add_rail([Vector2(-50, 80), Vector2(50, 80)])
	var centres = await drawn_frames(40)
	assert_almost_eq(centres[-1], Vector2(0, 80), 0.01)
	camera.rail.free()
	centres += await drawn_frames(40)
	assert_eq(centres[-1], Vector2.ZERO)
	assert_lt(largest_step(centres), 3.7)


func test_a_rail_of_no_length_gets_one_warning_that_names_it():
	await start_locked({rail = add_rail([Vector2.ONE, Vector2.ONE], {name = "Track"})})
	assert_eq(await centre_after(5), player.position)
	assert_warned_once(["Track", "no length"])


func test_the_view_leaves_a_rail_for_its_target_but_not_while_the_game_moves_it(_variant):
	player.position = Vector2(0, 100)
	await start_locked({rail = add_rail([Vector2.ZERO, Vector2(900, 0)])})
	assert_on_screen(player)
	var centres = [centre()]
	for i in 90:
		camera.rail_progress = i * 5.0
		await wait_physics_frames(1)
		centres.append(centre())
	assert_almost_eq(centre(), Vector2(445, 0), 5.01)
	centres += await drawn_frames(180)
	assert_on_screen(player)
	assert_lt(largest_step(centres), 6.5)
