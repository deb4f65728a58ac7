extends "res://support/stage.gd"

const AREA = Rect2(100, -100, 200, 300)


func before_each():
	viewport.size = Vector2i(320, 180)


func add_zone(properties, rect = AREA):
	return add("ShotZone2D", properties.merged({position = rect.position, size = rect.size}))


func test_a_zone_blends_in_and_out_and_says_so(_variant):
	var zone = add_zone({zoom = 2.0, offset = Vector2(0, -30), blend_time = 0.5})
	watch_signals(zone)
	player.position.x = 99
	await start_locked()
	add_locked(Vector2.ZERO, {target = player})
	for row in [[101, 160.0, -30.0, "entered"], [99, 320.0, 0.0, "exited"]]:
		player.position.x = row[0]
		await trace(15)
		assert_almost_eq(view().size.x, 240.0, 0.01)
		assert_lt(largest_step(await trace(15)), 1.6)
		assert_eq([view().size.x, centre().y], [row[1], row[2]])
		assert_signal_emit_count(zone, row[3], 1)


func test_a_level_that_starts_inside_has_the_full_effect_on_its_first_frame(_variant):
	player.position = Vector2(150, 20)
	await get_tree().process_frame
	add_camera("TrackingCamera2D", {})
	add_zone({zoom = 2.0, lock_x = true})
	await get_tree().physics_frame
	assert_eq(view(), Rect2(120, -25, 160, 90))


func test_a_lock_holds_exactly_on_any_camera_and_lets_go_gently(_variant):
	add_zone({lock_y = true, offset = Vector2(0, 5)})
	for row in [["TrackingCamera2D", {mode = 3}], ["LookAheadCamera2D", {}]]:
		player.position = Vector2(90, 0)
		await start(row[0], row[1])
		player.velocity = Vector2(120, 10)
		var centres = await drawn_frames(150)
		player.velocity = Vector2.ZERO
		assert_lt(largest_step(centres), 5.2)
		for point in centres.slice(45, 100):
			assert_almost_eq(point.y, 55.0, 0.001)
		camera.free()


func test_priority_then_size_decides_and_a_freed_zone_fades(_variant):
	player.position = Vector2(150, 0)
	var outline = [Vector2(0, -50), Vector2(500, -50), Vector2(0, 400)]
	var large = add("ShotZone2D", {outline = outline, zoom = 0.5})
	add_zone({zoom = 2.0})
	await start_locked()
	assert_eq(view().size.x, 160.0)
	large.priority = 1
	await trace(37)
	assert_eq(view().size.x, 640.0)
	large.free()
	await trace(2)
	assert_between(view().size.x, 600.0, 639.0)
	await trace(36)
	assert_eq(view().size.x, 160.0)


func test_a_zone_hands_over_to_any_camera_and_back_in_any_tree_order(_variant):
	for kind in ["Camera2D", "TrackingCamera2D"]:
		player.position.x = 0
		var other = add(kind, {position = Vector2(500, 0), process_callback = 0})
		var zone = add_zone({camera = other, blend_time = 0.5})
		await start_locked()
		assert_true(camera.is_current())
		for row in [[110, other, 500.0], [0, camera, 0.0]]:
			player.position.x = row[0]
			assert_lt(largest_step((await drawn_frames(35)).slice(2)), 26.0)
			assert_true(row[1].is_current())
			assert_eq(centre().x, row[2])
		for node in [camera, other, zone]:
			node.free()


func test_the_players_camera_still_shakes_a_view_that_a_zone_has_handed_over(_variant):
	var other = add("Camera2D", {position = Vector2(500, 0), process_callback = 0})
	add_zone({camera = other, blend_time = 0.1})
	await start_locked()
	player.position.x = 110
	assert_eq((await centre_after(20)).x, 500.0)
	camera.kick(Vector2(10, 0))
	assert_almost_eq((await drawn_frames(20)).max().x, 510.0, 1.0)


func test_zones_inside_zones_hand_on_between_cameras_that_follow_the_same_target():
	player.position.x = 250
	await get_tree().process_frame
	add_camera("TrackingCamera2D", {})
	var others = [2, 4].map(
		func(z): return add_locked(Vector2.ZERO, {target = player, zoom = Vector2(z, z)})
	)
	add_zone({camera = others[0], blend_time = 0.1})
	var inner = add_zone({camera = others[1], blend_time = 0.1}, Rect2(200, -50, 100, 100))
	await get_tree().physics_frame
	assert_eq(view().size.x, 80.0, "on the first frame")
	for row in [[150, 160.0], [250, 80.0], [320, 320.0], [250, 80.0]]:
		player.position.x = row[0]
		await wait_physics_frames(10)
		assert_eq(view().size.x, row[1], str(row))
	inner.free()
	await wait_physics_frames(10)
	assert_true(others[0].is_current())
