extends "res://support/hero_stage_3d.gd"
## Where a 3D blend or a shake goes, and how a second camera carries on from the first.


func variants():
	return ["plain", "interpolated"]


func add_idle(kind, properties):
	var idle = add(kind, {target = player}.merged(properties, true))
	await wait_process_frames(3)
	return idle


func push_mouse(pixels):
	var motion = InputEventMouseMotion.new()
	motion.relative = pixels
	viewport.push_input(motion, true)


func test_a_blend_goes_round_a_hero_who_steers(_variant):
	await start()
	var ahead = await add_idle("ChaseCamera3D", {follow_offset = Vector3(0, 1.5, -4)})
	ahead.activate(1.0)
	var pictures = []
	for i in 62:
		pictures += await film(1, func(_i): player.rotation_degrees.y = 3 * sin(i * 0.5))
		assert_gt(arm().length(), 3.6)
		assert_true(is_in_view(player))
	assert_lt(largest_turn(pictures), 5.0)


func test_a_blend_goes_over_or_round_a_building(_variant):
	add_wall(Vector3(15, 4, 6), Vector3(8, 8, 8))
	await start()
	var other = await add_idle(
		"ChaseCamera3D", {target = add("Node3D", {position = Vector3(30, 0, 0)})}
	)
	other.activate(1.0)
	var pictures = []
	for i in 62:
		pictures += await film(1)
		assert_false(is_touching(0.09), "at %s" % picture().origin)
	assert_lt(largest_step(pictures), 1.5)


func test_a_shake_and_a_kick_keep_out_of_walls_and_are_still_felt(_variant):
	add_wall(Vector3(0, 2, 2.5), Vector3(20, 4, 1))
	await start({pitch = -40, shake_distance = 0.6}, "OrbitingCamera3D")
	var rest = on_screen(player)
	for jolt in [camera.shake.bind(1.0), camera.kick.bind(Vector3(0, -0.5, 0))]:
		jolt.call()
		var furthest = 0.0
		for i in 50:
			await film(1)
			assert_false(is_touching(0.095))
			furthest = maxf(furthest, on_screen(player).distance_to(rest))
		assert_gt(furthest, 10.0)


func test_a_second_camera_keeps_the_crosshair_on_its_mark(_variant):
	var wall = add_wall(Vector3(-8, 2, 0), Vector3(1, 20, 60))
	await start({yaw = 120, pitch = 2}, "OrbitingCamera3D")
	var aiming = await add_idle("OrbitingCamera3D", {distance = 2, shoulder_offset = 0.8})
	var mark = Plane(Vector3.RIGHT, wall.position.x + 0.5).intersects_ray(
		picture().origin, -picture().basis.z
	)
	for change in [aiming.activate, aiming.deactivate]:
		change.call(0.3)
		assert_lt(largest_turn(await film(25)), 1.0)
		assert_almost_eq(viewport.get_camera_3d().unproject_position(mark), Vector2(640, 360), 3.0)


func test_a_camera_that_the_game_aims_keeps_its_own_yaw(_variant):
	await start({yaw = 120}, "OrbitingCamera3D")
	var fixed = await add_idle("OrbitingCamera3D", {yaw = 10, input_enabled = false})
	var written = await add_idle("OrbitingCamera3D", {})
	await fixed.activate(0.1)
	written.activate(0.1)
	written.yaw = 50
	await film(10)
	assert_eq([fixed.yaw, written.yaw], [10.0, 50.0])


func test_an_orbit_starts_from_where_a_lock_on_left_the_view(_variant):
	await start({}, "OrbitingCamera3D")
	var enemy = add("Node3D", {position = Vector3(1, 0, 9)})
	var lock_on = await add_idle("ChaseCamera3D", {look_target = enemy})
	await lock_on.activate(0.1)
	await film(3)
	var before = picture().basis
	await lock_on.deactivate(0.3)
	assert_lt(absf(angle_difference(before.get_euler().y, picture().basis.get_euler().y)), 0.05)


func test_the_mouse_turns_the_view_at_full_speed_in_a_blend(_variant):
	await start({pitch = 0}, "OrbitingCamera3D")
	var aiming = await add_idle("OrbitingCamera3D", {distance = 2})
	aiming.activate(0.5)
	for i in 35:
		var before = picture().basis
		await film(1, func(_i): push_mouse(Vector2(10, 0)))
		assert_almost_eq(turn_between(before, picture().basis), 1.5, 0.02, "frame %d" % i)
