extends "res://support/hero_stage_3d.gd"
## The camera goes under, over and round obstacles, and leaves the player's own turning alone.


func variants():
	return [
		["OrbitingCamera3D", "plain"],
		["OrbitingCamera3D", "interpolated"],
		["ChaseCamera3D", "plain"]
	]


func start_behind(variant, properties = {}):
	var own = {heading = 3} if variant[0] == "ChaseCamera3D" else {distance = 5}
	await start(own.merged(properties, true), variant[0])


## Walks, and returns the pictures. No frame may have the camera in a wall or the hero off screen.
func walk(velocity_then, frames):
	player.walk = velocity_then
	var pictures = []
	for i in frames:
		pictures += await film(1)
		assert_false(is_touching(0.09), "in a wall at %s" % picture().origin)
		assert_true(is_in_view(player) or arm().length() < 1.5)
	return pictures


func test_it_ducks_through_a_door(variant):
	for side in [-1, 1]:
		add_wall(Vector3(side * 10.7, 3, -6), Vector3(20, 6, 0.3))
	add_wall(Vector3(0, 4.1, -6), Vector3(1.4, 3.8, 0.3))
	for speed in [2.0, 5.0]:
		player.position.z = -1
		await start_behind(variant)
		var rest = arm()
		assert_lt(
			largest_step(await walk(Vector3(0, 0, -speed), int(1100 / speed))), 0.5, str(speed)
		)
		await walk(Vector3.ZERO, 120)
		assert_almost_eq(arm(), rest, 0.1, "it goes back")
		camera.free()


func test_it_goes_over_a_ledge_that_the_hero_drops_from(variant):
	add_wall(Vector3(0, 1.5, 8), Vector3(20, 3, 20))
	for speed in [1.5, 5.0]:
		player.position = Vector3(0, 4, -1)
		await start_behind(variant)
		assert_lt(largest_step(await walk(Vector3(0, 0, -speed), 200)), 0.6, str(speed))
		camera.free()


func test_it_stays_back_in_a_tunnel(variant):
	player.free()
	player = add(Hero.new(0.8))
	add_wall(Vector3(0, 1.6, 0), Vector3(10, 1, 60))
	await start_behind(variant)
	await walk(Vector3(0, 0, -1.5), 60)
	assert_gt(arm().length(), 1.5)


func test_it_climbs_a_wall_that_the_hero_has_his_back_to(variant):
	add_wall(Vector3(0, 5, 2), Vector3(20, 10, 1))
	await start_behind(variant, {heading = 1} if variant[0] == "ChaseCamera3D" else {})
	await walk(Vector3(0, 0, 2), 120)
	assert_gt(picture().origin.distance_to(player.position + Vector3.UP * 0.5), 0.9)
	assert_eq(camera.get("pitch"), 20.0 if "pitch" in camera else null)


func test_a_framed_camera_that_a_wall_brings_in_does_not_look_at_the_heros_feet():
	add_wall(Vector3(0, 5, 0.9), Vector3(20, 10, 1))
	var hud = add("Control", {size = Vector2(viewport.size) * 0.8}, viewport)
	for row in [[hud, false], [null, true]]:
		await start({heading = 1, wall_steering = false, safe_area = row[0]}, "ChaseCamera3D")
		add("ScreenFraming3D", {screen_position = Vector2(0.4, 0.55), enabled = row[1]}, camera)
		var shot = await picture_after(30)
		assert_lt(shot.origin.z, 0.3)
		assert_gt(shot.basis.y.y, cos(deg_to_rad(35)), str(row))
		camera.free()


func test_wide_pillars_and_ceiling_beams_do_not_pump_it(_variant):
	for i in 10:
		add_wall(Vector3(4 + i * 5, 3, 2.5), Vector3(2, 6, 1))
		add_wall(Vector3(70, 2.55, -8 - i * 3), Vector3(8, 0.5, 0.4))
	await start({distance = 5}, "OrbitingCamera3D")
	for leg in [[Vector3.ZERO, Vector3(4, 0, 0)], [Vector3(70, 0, 0), Vector3(0, 0, -4)]]:
		player.position = leg[0] + Vector3.UP
		player.walk = leg[1]
		camera.snap()
		for i in 400:
			await film(1)
			assert_gt(arm().length(), 4.5, str(leg))


func test_a_platform_that_floats_past_does_not_bring_it_in(_variant):
	await start({distance = 12, max_distance = 12, pitch = 35}, "OrbitingCamera3D")
	var platform = add_wall(Vector3(-6, 3.5, 3), Vector3(4, 0.5, 3))
	for i in 240:
		await film(1, func(_i): platform.position.x += 0.05)
		assert_gt(arm().length(), 11.0)


func test_it_does_not_fight_a_player_who_pitches_into_a_ceiling_or_the_floor(_variant):
	add_wall(Vector3(0, 4, 0), Vector3(60, 1, 60))
	await start({}, "OrbitingCamera3D")
	for step in [1.0, -2.0]:
		await film(45, func(_i): camera.pitch += step)
		await walk(Vector3(0, 0, -2), 60)
		assert_almost_eq(-rad_to_deg(picture().basis.get_euler().x), camera.pitch, 0.5)


func test_turned_off_it_never_turns_the_view(variant):
	add_wall(Vector3(0, 4.1, -6), Vector3(20, 3.8, 0.3))
	await start({wall_steering = false}, "OrbitingCamera3D")
	assert_lt(largest_turn(await walk(Vector3(0, 0, -5), 150)), 1e-3, str(variant))


func test_a_leash_camera_swings_round_a_corner(_variant):
	add_wall(Vector3(6, 4, 5), Vector3(10, 8, 14))
	await start({heading = ChaseCamera3D.HEADING_LEASH})
	var pictures = await walk(Vector3(0, 0, -4), 45)
	pictures += await walk(Vector3(4, 0, 0), 150)
	assert_lt(largest_step(pictures), 0.6)


func test_the_back_of_a_two_sided_mesh_and_the_lens_offsets_meet_walls(_variant):
	var shape = ConcavePolygonShape3D.new()
	var room = BoxMesh.new()
	room.size = Vector3(4, 30, 4)
	shape.set_faces(room.get_faces())
	shape.backface_collision = true
	add_body("StaticBody3D", shape)
	await start({h_offset = 0.8, v_offset = 0.8}, "OrbitingCamera3D")
	for i in 60:
		await film(1, func(_i): camera.yaw += 25)
		assert_lt(maxf(absf(picture().origin.x), absf(picture().origin.z)), 1.91)


func test_what_carries_the_target_is_no_wall(_variant):
	var cart = add("AnimatableBody3D", {position = Vector3(50, 1, 0)})
	add_wall(Vector3(0, 1, 1.5), Vector3(6, 6, 0.2), cart)
	await start({target = add("Node3D", {}, cart)}, "OrbitingCamera3D")
	assert_gt(picture().origin.z, 3.7)
