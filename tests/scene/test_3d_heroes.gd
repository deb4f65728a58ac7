extends "res://support/hero_stage_3d.gd"
## Real bodies, and cameras that have little set but their target.


## The frames, out of that many, in which the player is off the screen.
func frames_lost(frames):
	var lost = 0
	for i in frames:
		await film(1)
		lost += int(not is_in_view(player))
	return lost


func test_a_long_fall_and_a_dash_never_lose_the_hero(variant):
	for lens in [{}, ORTHOGONAL, {fov = 30, half_life = 0.5}]:
		player.position = Vector3(0, 400, 0)
		player.velocity.y = -55
		await start(lens, variant[0])
		assert_eq(await frames_lost(60), 0, "falling with %s" % lens)
		player.position.y = 1
		player.velocity.y = 0
		await film(5)
		player.walk = Vector3(60, 0, 0)
		assert_eq(await frames_lost(30), 0, "dashing with %s" % lens)
		player.walk = Vector3.ZERO
		camera.free()


func test_without_keep_on_screen_a_fall_outruns_the_easing():
	player.position.y = 400
	player.velocity.y = -55
	await start(ORTHOGONAL.merged({keep_on_screen = false}), "TrackingCamera3D")
	assert_gt(await frames_lost(60), 30)


func test_a_respawn_is_a_cut_and_a_short_step_is_eased(variant):
	await start({}, variant[0])
	var rest = arm()
	var limit = 9.0 if variant[0] == "TrackingCamera3D" else 5.0
	for row in [[limit - 0.2, false], [limit + 0.2, true], [limit + 0.2, true]]:
		camera.snap()
		await film(2)
		await film(1, func(_i): player.position.x += row[0])
		var miss = picture().origin.distance_to(player.position + rest)
		assert_eq(miss < 0.01, row[1], str(row))
	player.walk = Vector3(5, 0, 0)
	await film(20)
	await film(1, func(_i): player.position.x += limit + 0.2)
	assert_almost_eq(arm(), rest, 0.1, "ahead of a running hero")


func test_a_target_that_keeps_up_a_great_speed_is_no_teleport(variant):
	player = add("Node3D", {position = Vector3.UP * 9})
	await start({half_life = 0.025}, variant[0])
	var rest = camera.global_position - player.position
	velocity = Vector3(0, 0, -600)
	await wait_physics_frames(8)
	for i in 8:
		await wait_physics_frames(1)
		assert_gt(arm().z, rest.z + 5, "easing leaves it behind, where a cut would not")


func test_easing_leaves_a_lead_ahead_of_a_running_hero(variant):
	for row in [[{}, 5], [{}, 14], [{half_life = 2}, 8], [{smoothing = 1}, 10]]:
		await start(row[0], variant[0])
		var rest = arm()
		add("LookAheadLean3D", {}, camera)
		player.walk = Vector3(row[1], 0, 0)
		var pictures = await film(90)
		assert_between((arm() - rest).x, 1.4, 2.0, str(row))
		assert_lt(
			largest_step(pictures) * 60, row[1] + 2 * 3.4, "no faster than the lead swings out"
		)
		player.walk = Vector3.ZERO
		camera.free()


func test_a_jump_gets_no_vertical_lead(variant):
	await start({half_life = 0}, variant[0])
	var rest = arm()
	add("LookAheadLean3D", {}, camera)
	player.jump()
	for i in 50:
		await film(1)
		assert_almost_eq(arm(), rest, 1e-3)


func test_the_top_of_a_level_gives_way_to_a_hero_who_stands_on_it():
	var size = Vector3(80, 40, 4)
	var tower = add_wall(Vector3(0, 20, 0), size)
	var halves = add_wall(Vector3(0, 10, 0), size / 2)
	add("CollisionShape3D", {shape = tower.get_child(0).shape, position = Vector3.UP * 10}, halves)
	var mesh = add("MeshInstance3D", {mesh = BoxMesh.new(), position = tower.position})
	mesh.mesh.size = size
	var levels = [tower, tower.get_child(0), halves, mesh]
	levels.append(add("CSGBox3D", {size = size, position = tower.position}))
	if ClassDB.class_exists("GridMap"):
		levels.append(add("GridMap", {mesh_library = MeshLibrary.new()}))
		for cell in [Vector3i(-20, 0, -1), Vector3i(19, 19, 0)]:
			levels[-1].set_cell_item(cell, 0)
	var head = add("Node3D", {position = Vector3.UP}, player)
	player.position.y = 41
	for bounds in levels:
		for lens in [{}, ORTHOGONAL]:
			await start(lens.merged({bounds = bounds}), "TrackingCamera3D")
			await film(10)
			assert_between(on_screen(head).y, 50, 100, "no further than he needs: %s" % bounds)
			player.jump()
			for i in 58:
				await film(1)
				assert_true(is_in_view(head), str(bounds))
			camera.free()
	var area = add_body("Area3D", tower.get_child(0).shape, {position = tower.position})
	await start({bounds = area}, "TrackingCamera3D")
	assert_false(is_in_view(head), "an area is obeyed")


func test_a_rolling_ball_is_followed_level_from_behind_its_travel():
	player.free()
	player = add_body("RigidBody3D", SphereShape3D.new(), {position = Vector3.UP * 0.5})
	await start()
	for shot in await film(240, func(_i): player.apply_torque(Vector3(0, 0, -1))):
		assert_gt(shot.origin.y, 2.5)
		assert_almost_eq(shot.basis.x.y, 0.0, 1e-4)
	assert_gt(player.position.x, 5.0)
	assert_almost_eq(arm().slide(Vector3.UP).normalized(), Vector3.LEFT, 0.05)


func test_a_vehicle_is_seen_level_from_behind_whichever_way_it_is_built():
	for row in [[1, {}], [-1, {}], [1, {follow_offset = Vector3(0, 2.5, -6)}]]:
		player.free()
		player = add_body("VehicleBody3D", BoxShape3D.new(), {position = Vector3.UP, mass = 40})
		for place in [Vector3(1, 0, 1), Vector3(-1, 0, 1), Vector3(1, 0, -1), Vector3(-1, 0, -1)]:
			var wheel = {position = place - Vector3.UP * 0.3, suspension_stiffness = 50}
			wheel.merge({use_as_traction = true, use_as_steering = place.z == row[0]})
			add("VehicleWheel3D", wheel, player)
		player.rotation.z = 0.2
		player.engine_force = 40 * row[0]
		await start(row[1])
		for shot in await film(90):
			assert_almost_eq(shot.basis.x.y, 0.0, 1e-4)
		var ahead = player.basis.z * row[0]
		assert_gt(player.linear_velocity.dot(ahead), 1.0)
		assert_lt(arm().dot(ahead), -5.5, str(row))
		camera.free()


func test_any_other_body_is_followed_in_its_own_frame():
	var still = {position = Vector3.UP * 20, rotation = Vector3(0.3, 1, 0.2), freeze = true}
	player = add_body("RigidBody3D", SphereShape3D.new(), still)
	add("CollisionShape3D", {shape = BoxShape3D.new()}, player)
	await start()
	assert_almost_eq(arm(), player.basis * Vector3(0, 2.5, 6), 1e-3)


func test_the_pivot_is_at_the_shoulders_of_any_hero():
	for row in [[2.0, 0.0], [2.0, 1.0], [1.0, 0.5], [4.0, -1.0]]:
		player.free()
		player = add(Hero.new(row[0], row[1]))
		for target in [player, add("Node3D", {position = Vector3.UP * row[1]}, player)]:
			await start({target = target, pitch = 0}, "OrbitingCamera3D")
			assert_almost_eq(picture().origin.y, row[0] * 0.75, 0.01, str(row))
			camera.free()
	await start({pitch = 0}, "OrbitingCamera3D")
	player.get_node("Shape").shape.height = 2
	assert_almost_eq((await picture_after(90)).origin.y, 1.5, 0.01, "he has shrunk")


func test_a_pivot_that_the_game_sets_is_obeyed_and_saved():
	for offset in [Vector3(0, 1.5, 0), Vector3(0, 2, 0), null]:
		await start(
			{pitch = 0}.merged({pivot_offset = offset} if offset else {}), "OrbitingCamera3D"
		)
		var scene = PackedScene.new()
		scene.pack(camera)
		for copy in [camera.duplicate(), scene.instantiate()]:
			add(copy, {target = player, current = true})
			assert_almost_eq(
				(await picture_after(2)).origin.y, 1 + offset.y if offset else 1.5, 0.01
			)
			copy.free()
		camera.free()


func test_a_zone_that_stands_on_the_floor_holds_a_hero_whose_origin_is_at_his_feet():
	player.free()
	player = add(Hero.new(2.0, 0.99))
	add("ShotZone3D", {position = Vector3(0, 2.02, 0), size = Vector3(9, 4, 9), zoom = 0.5})
	await start({}, "TrackingCamera3D")
	assert_almost_eq((await picture_after(10)).origin.z, 24.0, 0.01)


func test_bounds_take_in_cells_that_are_added_in_play():
	if not ClassDB.class_exists("GridMap"):
		is_skipped = true
		return
	var grid = add("GridMap", {mesh_library = MeshLibrary.new()})
	for x in [-5, 4]:
		grid.set_cell_item(Vector3i(x, 0, 0), 0)
	await start(ORTHOGONAL.merged({bounds = grid}), "TrackingCamera3D")
	grid.set_cell_item(Vector3i(40, 0, 0), 0)
	player.walk = Vector3(10, 0, 0)
	assert_eq(await frames_lost(150), 0)
	assert_gt(picture().origin.x, 20.0)


func test_bodies_that_are_no_walls_change_nothing_when_they_are_only_grazed():
	await start({avoid_walls = true, pitch = 10, collision_mask = 3}, "OrbitingCamera3D")
	var before = await picture_after(30)
	var bead = SphereShape3D.new()
	bead.radius = 0.05
	var loose = {gravity_scale = 0, collision_layer = 2, collision_mask = 0}
	for i in 40:
		var aside = camera.collision_radius + bead.radius - 0.0001 * (1 + i % 8)
		loose.position = before.origin + Vector3(aside, -0.2 * (i % 3), 1.0 + 0.3 * i)
		add_body("RigidBody3D", bead, loose)
	player.walk = Vector3(0, 0, 4)
	for shot in await film(240):
		assert_almost_eq(shot.origin.y, before.origin.y, 0.01)
