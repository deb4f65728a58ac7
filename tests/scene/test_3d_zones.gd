extends "res://support/stage_3d.gd"

const INSIDE = Vector3(21, 0, 1)


func variants():
	return every_camera()


func add_zone(properties = {}):
	return add(
		"ShotZone3D", {position = Vector3(20, 0, 0), blend_time = 0.3}.merged(properties, true)
	)


func test_a_zone_blends_in_and_out_and_says_so(variant):
	await start({half_life = 0}, variant[0])
	var rest = picture().origin
	var size = on_screen(add("Node3D", {position = Vector3.RIGHT})).x - 640
	var zone = add_zone({position = Vector3(4.5, 0, 0), zoom = 2})
	watch_signals(zone)
	await film(2)
	player.position.x = 0.6
	var pictures = await film(22)
	var nearer = on_screen(add("Node3D", {position = Vector3(1.6, 0, 0)})).x - 640
	assert_between(nearer / size, 1.7, 2.05)
	assert_signal_emit_count(zone, "entered", 1)
	player.position.x = 0
	assert_lt(largest_step(pictures + await film(22)), 0.65)
	assert_almost_eq(picture().origin, rest, 1e-4)
	assert_signal_emit_count(zone, "exited", 1)


func test_a_level_that_starts_in_a_zone_has_its_locks_and_offset_at_once(variant):
	await start({}, variant[0])
	var rest = picture().origin
	camera.free()
	player.position = INSIDE
	add_camera(variant[0], {})
	add_zone({lock_x = true, offset = Vector3(0, 2, 0)})
	assert_almost_eq((await picture_after(1)).origin, rest + Vector3(20, 2, 1), 1e-4)


func test_an_orthogonal_view_zooms_by_its_size_and_gets_it_back():
	var zone = add_zone({position = Vector3.ZERO, zoom = 4})
	await start({projection = Camera3D.PROJECTION_ORTHOGONAL, size = 8}, "TrackingCamera3D")
	assert_eq([camera.size, picture().origin.z], [2.0, 12.0])
	zone.free()
	await film(21)
	assert_eq(camera.size, 8.0)


func test_priority_and_then_size_decide_among_turned_and_scaled_zones():
	player.position = INSIDE
	var large = add_zone({offset = Vector3.UP, blend_time = 0})
	var thin = {
		size = Vector3(0.2, 1, 1), scale = Vector3(-1, 1, 4), rotation = Vector3(0, PI / 4, 0)
	}
	var small = add_zone(thin.merged({offset = Vector3.DOWN, blend_time = 0}))
	await start({half_life = 0}, "TrackingCamera3D")
	assert_eq(picture().origin.y, -1.0)
	small.rotation.y *= -1
	assert_eq((await picture_after(2)).origin.y, 1.0)
	small.rotation.y *= -1
	large.priority = 1
	assert_eq((await picture_after(2)).origin.y, 1.0)


func test_a_zone_hands_the_view_to_its_camera_and_back(variant):
	var fixed = add("Camera3D", {position = Vector3(20, 9, 9)})
	add_zone({camera = fixed})
	await start({half_life = 0}, variant[0])
	assert_true(camera.is_current())
	player.position = INSIDE
	assert_almost_eq((await picture_after(22)).origin, Vector3(20, 9, 9), 1e-4)
	camera.kick(Vector3.RIGHT)
	assert_gt((await picture_after(4)).origin.x, 20.5, "the player's camera still shakes the view")
	player.position = Vector3.ZERO
	await film(22)
	assert_true(camera.is_current())


func test_a_passenger_stays_in_a_zone_that_moves_or_is_shifted():
	var zone = add_zone({position = Vector3(3.9, 0, 0)})
	watch_signals(zone)
	await start()
	await film(10, func(_i): level.position.x += 1)
	level.position.x -= 500
	camera.shift_origin(Vector3(-500, 0, 0))
	await film(3)
	assert_signal_emit_count(zone, "entered", 1)
	assert_signal_emit_count(zone, "exited", 0)


func test_a_zone_with_no_volume_warns_once():
	add_zone({size = Vector3(5, 0, 5)})
	await start()
	assert_warned_once(["ShotZone3D", "size", "no volume"])
