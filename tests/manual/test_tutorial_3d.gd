extends "res://manual/manual_case.gd"
## Each step of docs/tutorial-3d.md does what it says.


func play_to(step):
	if level:
		level.free()
	build_steps(Node3D.new(), Page.new("tutorial-3d.md"), step)
	await play()


func eye():
	return camera.get_camera_transform().origin


func reach():
	return eye().distance_to(player.position + camera.pivot_offset)


func heave_in_a_jump():
	var rest = eye()
	hold("ui_accept", 0.1)
	return furthest(await record(eye, 1.5), rest)


func test_the_mouse_turns_the_camera_with_no_script():
	await play_to(3)
	var motion = InputEventMouseMotion.new()
	motion.relative = Vector2(600, 0)
	viewport.push_input(motion, true)
	await wait(0.1)
	assert_lt(eye().x, -3.0)


func test_up_walks_away_from_the_camera_and_turns_the_player():
	await play_to(4)
	camera.yaw = -90
	await hold("ui_up", 1.0)
	assert_almost_eq(player.position, Vector3(6, 0, 0), 0.2)
	assert_almost_eq(-player.basis.z, Vector3.RIGHT, 0.01)


func test_the_camera_comes_in_front_of_the_wall_and_goes_back_out():
	await play_to(4)
	camera.yaw = -90
	await hold("ui_down", 0.7)
	assert_gt(eye().x, -5.5)
	await hold("ui_up", 1.0)
	await wait(2.0)
	assert_almost_eq(reach(), camera.distance, 0.05)


func test_a_jump_is_calmer_and_the_player_is_off_centre():
	await play_to(4)
	var before = await heave_in_a_jump()
	await play_to(5)
	assert_lt(await heave_in_a_jump(), before * 0.15)
	assert_lt(camera.unproject_position(player.position).x, VIEW.x / 2 - 40)


func test_the_player_stays_in_view_in_a_long_fall():
	await play_to(5)
	player.position.x = 20
	camera.snap()
	var is_seen = func(): return camera.is_position_in_frustum(player.position + Vector3.UP)
	assert_false(false in await record(is_seen, 2.0))


func test_the_stage_can_be_jumped_onto_and_doubles_the_distance():
	await play_to(6)
	var before = reach()
	player.position = Vector3(4, 0, -3)
	hold("ui_accept", 0.1)
	await hold("ui_up", 0.8)
	await wait(3.0)
	assert_almost_eq(player.position.y, 1.0, 0.01)
	assert_almost_eq(reach(), before * 2, 0.2)


func test_a_landing_kicks_and_a_fall_cuts_to_the_start():
	await play_to(7)
	var rest = eye()
	camera.half_life = 0
	hold("ui_accept", 0.1)
	var heights = await record(func(): return eye().y - rest.y, 1.5)
	assert_between(heights.min(), -0.2, -0.1)
	camera.half_life = 1
	player.position.x = 20
	while player.position.x > 10:
		await wait_process_frames(1)
	assert_lt(furthest(await record(eye, 0.5), rest), 0.02)


func test_the_recording_has_a_fault_only_without_avoid_walls():
	var route = func():
		await hold("ui_left", 0.8)
		camera.orbit_vector = Vector2.RIGHT
		while camera.yaw > -90.0:
			await wait_process_frames(1)
		camera.orbit_vector = Vector2.ZERO
		await wait(2.0)
	var kinds = await faults_around_last_step(Node3D, Page.new("tutorial-3d.md"), route)
	assert_eq(kinds[0], [])
	assert_true("hidden" in kinds[1], str(kinds))
