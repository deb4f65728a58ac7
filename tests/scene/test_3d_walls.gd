extends "res://support/stage_3d.gd"

const BEHIND = Vector3(0, 2.5, 6)
const THREADED = "physics/3d/run_on_separate_thread"
## Each has the camera at about BEHIND.
const RIGS = {
	ChaseCamera3D = {},
	OrbitingCamera3D = {pivot_offset = Vector3(0, 0.5, 0), pitch = 18.435, distance = 6.3246},
	TrackingCamera3D =
	{follow_offset = Vector3(0, 0.5, 0), rotation = Vector3(-0.32175, 0, 0), distance = 6.3246},
}


func variants():
	return every_camera()


func start_rig(variant, properties = {}):
	await start(RIGS[variant[0]].merged(properties, true).merged({avoid_walls = true}), variant[0])


func add_floor(side = 100):
	return add_wall(Vector3(0, -0.5, 0), Vector3(side, 1, side))


func test_a_wall_behind_brings_every_camera_in_from_the_first_frame(variant):
	add_wall(Vector3(0, 0, 2.5), Vector3(40, 40, 1))
	await wait_physics_frames(1)
	add_camera(variant[0], RIGS[variant[0]].merged({avoid_walls = true}))
	assert_almost_eq((await picture_after(1)).origin, Vector3(0, 1.1, 1.8), 0.02)


func test_a_shoulder_beside_a_wall_gives_way_and_keeps_its_distance():
	add_wall(Vector3(1, 0, 0), Vector3(1, 40, 40))
	for row in [
		["ChaseCamera3D", {follow_offset = Vector3(1, 2, 4), look_offset = Vector3(1, 1.5, 0)}],
		["OrbitingCamera3D", {shoulder_offset = 1, pitch = 0}],
		["OrbitingCamera3D", {pivot_offset = Vector3(1, 1.5, 0), pitch = 0}],
		["TrackingCamera3D", {follow_offset = Vector3(1, 1.5, 0), distance = 4}],
	]:
		await start(row[1].merged({avoid_walls = true}), row[0])
		assert_between(picture().origin.x, 0.0, 0.3, str(row))
		assert_almost_eq(picture().origin.z, 4.0, 0.01, str(row))
		camera.free()


func test_a_car_on_its_roof_is_seen_from_above_the_ground():
	add_floor()
	for height in [0.0, 0.3, 1.0]:
		player.transform = Transform3D(Basis(), Vector3.UP * height)
		await start({avoid_walls = true})
		var pictures = await film(90, func(i): player.rotation.z = minf(i / 10.0, PI))
		assert_gt(pictures.map(func(shot): return shot.origin.y).min(), -0.001, str(height))
		assert_true(is_in_view(player), str(height))
		assert_gt(picture().origin.z, 5.0 if height > 0 else 0.0, str(height))
		camera.free()


func test_a_look_point_past_a_wall_ahead_leaves_the_camera_alone():
	add_wall(Vector3(0, 0, -2), Vector3(40, 40, 1))
	await start({avoid_walls = true, look_offset = Vector3(0, 0.5, -4)})
	assert_almost_eq((await picture_after(5)).origin, BEHIND, 1e-4)
	assert_looks_at(Vector3(0, 0.5, -4))


func test_the_distance_is_steady_against_a_floor_of_any_size():
	for side in [100, 2000]:
		var ground = add_floor(side)
		for row in [
			["ChaseCamera3D", {follow_offset = Vector3(0, -1, 6), look_offset = Vector3.UP}],
			["OrbitingCamera3D", {pitch = -40}],
		]:
			player.position = Vector3(13, 0, 7)
			await start(row[1].merged({avoid_walls = true, half_life = 0}), row[0])
			velocity = Vector3(3, 0, -4)
			var distances = []
			for i in 60:
				distances.append((await picture_after(1)).origin.distance_to(player.position))
			velocity = Vector3.ZERO
			note("%s on a %d m floor: %.4f m" % [row[0], side, distances.max() - distances.min()])
			assert_lt(distances.max() - distances.min(), 0.003)
			assert_almost_eq(picture().origin.y, 0.2, 0.005)
			camera.free()
		ground.free()


func test_the_targets_own_csg_shapes_and_soft_bodies_are_no_walls(variant):
	var cape = SoftBody3D.new()
	cape.mesh = QuadMesh.new()
	cape.mesh.size = Vector2(6, 6)
	add(cape, {position = Vector3(0, 1, 1)}, player)
	for corner in 4:
		cape.set_point_pinned(corner, true)
	add("CSGBox3D", {use_collision = true, size = Vector3(5, 5, 1), position = BEHIND / 2}, player)
	await start_rig(variant)
	for shot in await film(40):
		assert_almost_eq(shot.origin, BEHIND, 0.01)


func test_another_nodes_csg_shape_is_a_wall(variant):
	add("CSGBox3D", {use_collision = true, size = Vector3(9, 9, 1), position = Vector3(0, 0, 3.5)})
	await start_rig(variant, {wall_steering = false})
	assert_almost_eq((await picture_after(2)).origin.z, 2.8, 0.005)


## The camera reads the setting for itself, so it behaves as with a thread.
func test_a_snap_between_ticks_forgets_the_old_wall_when_physics_has_a_thread(variant):
	var was_threaded = ProjectSettings.get_setting(THREADED)
	ProjectSettings.set_setting(THREADED, true)
	add_wall(Vector3(0, 0, 2.5), Vector3(40, 40, 1))
	await start_rig(variant)
	assert_almost_eq((await picture_after(2)).origin.z, 1.8, 0.005)
	for row in [[100, 1, 6.0], [0, 2, 1.8]]:
		await get_tree().process_frame
		player.position.x = row[0]
		camera.snap()
		assert_almost_eq((await picture_after(row[1])).origin.z, row[2], 0.005)
	await wait_physics_frames(1)
	camera.snap()
	assert_almost_eq((await picture_after(1)).origin.z, 1.8, 0.005, "a snap in a tick")
	ProjectSettings.set_setting(THREADED, was_threaded)


func test_walking_past_posts_and_pillars_does_not_pump(variant):
	add_floor()
	var largest = 0.0
	# The last row is where the camera itself goes.
	for row in [[0.1, 1.0, 3.0], [0.1, 0.5, 1.0], [0.8, 3.0, 3.0], [0.1, 2.0, 6.0]]:
		player.position.x = -2
		var posts = add("Node3D")
		for i in 12:
			add_wall(Vector3(i * row[1], 3, row[2]), Vector3(row[0], 6, row[0]), posts)
		await start_rig(variant, {half_life = 0})
		velocity = Vector3(5, 0, 0)
		var pictures = await film(75)
		velocity = Vector3.ZERO
		largest = maxf(largest, largest_step(pictures))
		assert_lt(largest_step(pictures), 0.2, str(row))
		assert_gt(pictures.map(func(shot): return shot.origin.z).min(), 5.5, str(row))
		posts.free()
		camera.free()
	note("largest step past posts at 5 m/s: %.3f m" % largest)


func test_a_pillar_that_stays_in_the_way_is_passed_without_showing_its_inside(variant):
	await start_rig(variant)
	add_wall(Vector3(0, 3, 3), Vector3(0.8, 6, 0.8))
	assert_almost_eq((await picture_after(20)).origin, BEHIND, 0.01)
	for i in 50:
		await film(1)
		assert_false(is_touching(0.05))
	assert_almost_eq(picture().origin.z, 2.4, 0.005)


func test_no_flick_among_walls_and_pillars_puts_the_camera_inside_one():
	add_floor()
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var solids = []
	for i in 10:
		var place = Vector3.BACK.rotated(Vector3.UP, i * TAU / 10) * random.randf_range(2.5, 4.5)
		var size = Vector3(random.randf_range(0.3, 2.5), 8, random.randf_range(0.3, 2.5))
		solids.append(AABB(place - size / 2, size))
		if i % 2:
			add_wall(place, size)
		else:
			add("CSGBox3D", {use_collision = true, position = place, size = size})
	await start({shoulder_offset = 0.5}, "OrbitingCamera3D")
	for i in 400:
		await get_tree().process_frame
		camera.yaw += random.randf_range(-180, 180) if i % 8 == 0 else 3.0
		camera.pitch = random.randf_range(-60, 30) if i % 16 == 0 else camera.pitch
		await wait_process_frames(1)
		var place = picture().origin
		assert_false(solids.any(func(box): return box.grow(0.05).has_point(place)), str(i))
		assert_gt(place.y, 0.09)


func test_the_same_walk_looks_the_same_in_a_world_of_any_scale():
	var walks = []
	for scale in [1.0, 0.01, 100.0]:
		var things = add("Node3D")
		for row in [
			[Vector3(0, -0.5, 0), Vector3(60, 1, 60)],
			[Vector3(2, 3, 2), Vector3(0.1, 6, 0.1)],
			[Vector3(4, 3, 2), Vector3(0.8, 6, 0.8)],
			[Vector3(6.5, 3, 3.8), Vector3(0.1, 6, 0.1)],
			[Vector3(11.99, 3, 2.5), Vector3(6, 6, 1)],
		]:
			add_wall(row[0] * scale, row[1] * scale, things)
		player.position = Vector3.ZERO
		var lengths = {distance = 4, pivot_offset = Vector3.UP * 1.5, collision_radius = 0.2}
		for setting in lengths:
			lengths[setting] *= scale
		await start(
			lengths.merged({teleport_distance = 0, wall_steering = false}), "OrbitingCamera3D"
		)
		var pictures = await film(220, func(i): player.position.x = i * 0.08 * scale)
		walks.append(pictures.map(func(shot): return (shot.origin / scale).slide(Vector3.RIGHT)))
		things.free()
		camera.free()
	assert_almost_eq(walks[0][50].z, 3.76, 0.01, "behind the pillar")
	assert_almost_eq(walks[0][150].z, 1.8, 0.01, "in front of the wall")
	for walk in walks.slice(1):
		# Godot's sweeps miss a graze of a third of a millimetre, so a wall's edge may be a tick off.
		var gap = func(i): return walks[0].slice(i - 1, i + 2).map(walk[i].distance_to).min()
		var gaps = range(1, 219).map(gap)
		note("furthest from the walk at full scale: %.4f m" % gaps.max())
		assert_lt(gaps.max(), 0.03)
