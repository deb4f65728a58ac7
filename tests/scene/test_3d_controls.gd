extends "res://support/hero_stage_3d.gd"
## A hero who steers by the camera, jumps, and passes things that fade.


## Holds a stick. `front` is the Z that the hero's body faces, or 0 for one that never turns.
func hold(stick, frames, front = -1):
	for i in frames:
		await wait_physics_frames(1)
		player.walk = camera.get_move_basis() * Vector3(stick.x, 0, stick.y) * 5
		if front != 0 and stick != Vector2.ZERO:
			var goal = atan2(player.walk.x * front, player.walk.z * front)
			player.rotation.y = lerp_angle(player.rotation.y, goal, 0.2)


func add_mesh(position, material, parent = level):
	var mesh = add("MeshInstance3D", {position = position, mesh = BoxMesh.new()}, parent)
	mesh.mesh.material = material
	return mesh


func alpha_of(mesh):
	return mesh.get_active_material(0).albedo_color.a


func test_recentring_does_not_spin_a_hero_who_steers_by_the_camera():
	for front in [-1, 1, 0]:
		for row in [[Vector2.DOWN, 200.0], [Vector2.RIGHT, 360.0], [Vector2.UP, 25.0]]:
			player.rotation.y = 0
			await start({auto_recenter = true, recenter_delay = 0}, "OrbitingCamera3D")
			await hold(row[0], 180, front)
			assert_lt(absf(camera.yaw), row[1], str([front, row]))
			await hold(Vector2.ZERO, 2)
			camera.free()


func test_recentring_leaves_a_camera_that_turns_its_target_alone():
	var properties = {auto_recenter = true, recenter_delay = 0, turn_target = true}
	await start(properties, "OrbitingCamera3D")
	player.walk = Vector3(0, 0, 5)
	await film(90)
	player.walk = Vector3.ZERO
	await film(60)
	assert_almost_eq(camera.yaw, 0.0, 0.01)


func test_recenter_goes_behind_however_the_hero_turns_and_snap_finishes_it():
	for front in [-1, 1, 0]:
		player.rotation.y = 0
		await start({}, "OrbitingCamera3D")
		await hold(Vector2.RIGHT, 60, front)
		await hold(Vector2.ZERO, 2)
		camera.recenter()
		camera.snap()
		assert_almost_eq(camera.yaw, -90.0, 0.1, str(front))
		camera.free()


func test_the_move_basis_holds_across_a_cut_until_the_hero_stops(variant):
	await start(
		{heading = 1, rotate_with_target = false} if "Chase" in variant[0] else {}, variant[0]
	)
	var facing = add("Camera3D", {position = Vector3(0, 2, -30), rotation = Vector3(0, PI, 0)})
	add(
		"ShotZone3D",
		{position = Vector3(0, 0, -12), size = Vector3(20, 8, 20), camera = facing, blend_time = 0}
	)
	await hold(Vector2.UP, 90)
	assert_true(facing.is_current())
	assert_lt(player.position.z, -7.0)
	await hold(Vector2.ZERO, 12)
	assert_almost_eq(camera.get_move_basis().x, Vector3.LEFT, 1e-4)


func test_ground_lock_holds_still_in_a_jump_and_goes_to_a_higher_floor(variant):
	add_wall(Vector3(0, 0.3, -12), Vector3(20, 0.6, 20))
	await start({ground_lock = true}, variant[0])
	await film(10)
	var rest = picture().origin.y
	player.jump()
	var heights = (await film(70)).map(func(it): return it.origin.y)
	assert_almost_eq(heights.max(), rest, 0.1)
	player.jump()
	player.walk.z = -4
	assert_lt(largest_step(await film(150)), 0.12)
	assert_almost_eq(picture().origin.y, rest + 0.6, 0.02)


func test_on_a_rail_a_turn_on_the_spot_moves_nothing_and_overhead_shows_the_hero():
	var rail = add("Path3D", {curve = Curve3D.new()})
	rail.curve.add_point(Vector3(-20, 8, 0))
	rail.curve.add_point(Vector3(20, 8, 0))
	await start({rail = rail})
	assert_true(is_in_view(player))
	assert_lt(largest_step(await film(30, func(_i): player.rotation.y += 0.1)), 1e-3)


func test_an_occluder_fades_alone_is_no_wall_and_is_given_back(variant):
	var shared = StandardMaterial3D.new()
	await start({}, variant[0])
	var fade = add("OccluderFade3D", {}, camera)
	watch_signals(fade)
	var rest = arm()
	var tree = add_wall(player.position + rest / 2, Vector3(6, 6, 0.5))
	tree.add_to_group("camera_fade")
	var meshes = [add_mesh(Vector3.ZERO, shared, tree), add_mesh(Vector3(9, 0, 0), shared)]
	meshes[1].add_to_group("camera_fade")
	await film(60)
	assert_almost_eq(arm(), rest, 0.01)
	assert_eq(meshes.map(alpha_of), [0.25, 1.0])
	assert_eq(get_signal_parameters(fade, "occluder_changed"), [tree, true])
	tree.position.x += 20
	await film(20)
	assert_eq(meshes[0].get_active_material(0), shared)
	assert_signal_emit_count(fade, "occluder_changed", 2)


func test_the_hero_fades_when_the_camera_is_almost_inside_him():
	var body = add_mesh(Vector3.ZERO, StandardMaterial3D.new(), player)
	await start({distance = 0.4, min_distance = 0}, "OrbitingCamera3D")
	add("OccluderFade3D", {}, camera)
	await film(20)
	assert_eq(alpha_of(body), 0.25)
	camera.free()
	assert_eq(alpha_of(body), 1.0)
