extends "res://support/stage_3d.gd"

const BEHIND = Vector3(0, 2.5, 6)


func add_box(kind, position, size, parent = level):
	var body = ClassDB.instantiate(kind)
	var collision = CollisionShape3D.new()
	collision.shape = BoxShape3D.new()
	collision.shape.size = size
	body.add_child(collision)
	body.position = position
	parent.add_child(body)
	return body


func gap():
	return camera.global_position.distance_to(player.position + BEHIND)


func test_the_first_frame_is_behind_a_turned_and_scaled_target(_variant):
	camera = ChaseCamera3D.new()
	camera.target = player
	level.add_child(camera)
	player.rotation_degrees.y = 90
	player.scale = Vector3(3, 2, 5)
	await wait_process_frames(1)
	assert_almost_eq(drawn().origin, Vector3(6, 2.5, 0), 1e-4)
	assert_looks_at(Vector3(0, 0.5, 0))


func test_half_the_gap_is_left_after_half_life_at_any_tick_rate(_variant):
	await start({half_life = 0.5})
	for rate in [30, 60, 240]:
		Engine.physics_ticks_per_second = rate
		camera.snap()
		await wait_process_frames(3)
		await wait_physics_frames(1)
		player.position.x += 4
		await wait_physics_frames(rate / 2)
		assert_almost_eq(gap(), 2.0, 1e-3, "at %d" % rate)


func test_the_spring_leaves_3_over_e_squared_and_never_overshoots(_variant):
	await start({smoothing = ChaseCamera3D.SMOOTHING_SPRING})
	player.position.x = 4
	await wait_physics_frames(15)
	assert_almost_eq(gap(), 12 * exp(-2), 1e-3)
	for i in 200:
		await wait_physics_frames(1)
		assert_lt(drawn().origin.x, 4.00001)


func test_snap_and_enabling_again_reset_the_springs_velocity():
	await start({smoothing = ChaseCamera3D.SMOOTHING_SPRING})
	for switch in [
		func(on): camera.set_physics_process(on),
		func(on): camera.process_mode = PROCESS_MODE_INHERIT if on else PROCESS_MODE_DISABLED,
	]:
		player.position.x += 4
		await wait_physics_frames(8)
		switch.call(false)
		await wait_physics_frames(3)
		var before = gap()
		switch.call(true)
		await wait_physics_frames(15)
		assert_almost_eq(gap(), before * 3 * exp(-2), 1e-3)
		camera.snap()
		await wait_physics_frames(5)
		assert_almost_eq(gap(), 0.0, 1e-4)


func test_a_world_offset_with_no_lag_is_followed_on_the_same_tick(_variant):
	await start({follow_offset = Vector3(0, 3, -6), rotate_with_target = false, half_life = 0})
	player.rotation.y = 1.0
	for position in [Vector3(2, 0, 0), Vector3(4, 0, 1)]:
		player.position = position
		await wait_physics_frames(1)
		assert_eq(camera.global_position, position + Vector3(0, 3, -6))


func test_the_camera_is_in_front_of_a_wall_on_every_frame(_variant):
	add_box("StaticBody3D", Vector3(0, 0, 2.5), Vector3(40, 40, 1))
	await start()
	for i in 120:
		player.rotation.y = sin(i / 10.0) * 2
		await wait_physics_frames(1)
		assert_lt(drawn().origin.z, 1.81)


func test_a_wall_pulls_in_on_the_same_tick_and_lets_out_gently(_variant):
	await start()
	var wall = add_box("StaticBody3D", Vector3(0, 0, 2.5), Vector3(40, 40, 1))
	await wait_physics_frames(1)
	assert_almost_eq(drawn().origin.z, 1.8, 0.01)
	wall.free()
	await wait_physics_frames(2)
	assert_between(camera.global_position.z, 1.9, 2.5)
	await wait_physics_frames(240)
	assert_almost_eq(gap(), 0.0, 0.001)


func test_the_targets_own_bodies_and_other_layers_are_no_walls():
	add_box("StaticBody3D", Vector3(0, 0, 4), Vector3(9, 9, 1)).collision_layer = 2
	player = add_box("CharacterBody3D", Vector3.ZERO, Vector3.ONE * 2)
	await start()
	add_box("AnimatableBody3D", Vector3(0, 1, 2), Vector3.ONE, player)
	await wait_physics_frames(3)
	assert_almost_eq(gap(), 0.0, 0.001)


func test_straight_down_or_from_no_distance_keeps_the_last_orientation():
	await start({half_life = 0})
	var good = camera.global_basis
	for offset in [Vector3(0, 9, 0), Vector3(0, -9, 0), Vector3(0, 0.5, 0)]:
		camera.follow_offset = offset
		await wait_physics_frames(2)
		assert_eq(camera.global_transform, Transform3D(good, offset))
	assert_warned_once(["follow_offset", "X or Z"])


func test_no_elapsed_time_eases_nothing_unless_time_scale_is_ignored():
	await start({half_life = 0.5})
	Engine.time_scale = 0.0
	await wait_physics_frames(2)
	player.position.x = 4
	await wait_physics_frames(5)
	assert_eq(camera.global_position, BEHIND)
	camera.ignore_time_scale = true
	await wait_physics_frames(30)
	assert_almost_eq(gap(), 2.0, 0.001)


func test_half_life_is_held_to_its_range_and_nan_snaps():
	await start({half_life = 99})
	assert_eq(camera.half_life, 5.0)
	camera.half_life = NAN
	player.position.x = 3
	await wait_physics_frames(3)
	assert_almost_eq(gap(), 0.0, 1e-5)
	assert_warned_once(["ChaseCamera3D", "half_life"])


func test_a_broken_or_freed_target_holds_the_view(_variant):
	await start()
	watch_signals(camera)
	player.position.x = NAN
	await wait_physics_frames(3)
	player.free()
	await wait_physics_frames(3)
	assert_almost_eq(drawn().origin, BEHIND, 1e-5)
	assert_signal_emit_count(camera, "target_lost", 1)
	assert_null(camera.target)


func test_the_floor_under_the_look_point_is_no_wall():
	add_box("StaticBody3D", Vector3(0, -0.5, 0), Vector3(40, 1, 40))
	await start({look_offset = Vector3.ZERO})
	await wait_physics_frames(5)
	assert_almost_eq(camera.global_position, BEHIND, 0.001)
