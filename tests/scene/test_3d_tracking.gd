extends "res://support/stage_3d.gd"

const ISOMETRIC = Vector3(-35.264, 45, 0)
const TOP_DOWN = Vector3(-90, 0, 0)
const ORTHOGONAL = {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 9}


func start_at(angles, properties = {}):
	await start({rotation_degrees = angles}.merged(properties), "TrackingCamera3D")


func add_bounds(size, position = Vector3.ZERO):
	var shape = add("CollisionShape3D", {shape = BoxShape3D.new(), position = position})
	shape.shape.size = size
	return shape


## The box round what is seen of a plane through the origin.
func seen(normal):
	var box
	var size = viewport.get_visible_rect().size
	for corner in [Vector2.ZERO, Vector2(size.x, 0), size, Vector2(0, size.y)]:
		var from = camera.project_ray_origin(corner)
		var point = Plane(normal).intersects_ray(from, camera.project_ray_normal(corner))
		box = box.expand(point) if box else AABB(point, Vector3.ONE * 1e-6)
	return box


func test_it_keeps_its_rotation_and_distance_under_any_parent(_variant):
	var worst = 0.0
	for angles in [ISOMETRIC, TOP_DOWN, Vector3.ZERO, Vector3(-50, 170, 12)]:
		for scale in [Vector3.ONE, Vector3(-2, 3, 1)]:
			player.transform = Transform3D(Basis(Vector3.UP, 1).scaled_local(scale), Vector3.ZERO)
			var wanted = Basis.from_euler(angles * PI / 180)
			camera = add("TrackingCamera3D", {target = player, half_life = 0.02}, player)
			camera.global_basis = wanted
			var pictures = await film(10, func(i): player.position = Vector3(i, -i, i * i))
			pictures += await film(25, func(_i): player.rotate_x(0.1))
			worst = pictures.reduce(
				func(most, shot): return maxf(most, turn_between(shot.basis, wanted)), worst
			)
			assert_almost_eq(picture().origin, player.position + wanted.z * 12, 1e-3)
			camera.free()
	note("rotation kept within %.5f°" % worst)
	assert_lt(worst, 0.01)


func test_a_turn_by_the_game_goes_round_the_target_on_the_same_frame(_variant):
	await start_at(TOP_DOWN)
	for i in 5:
		await get_tree().process_frame
		camera.rotation_degrees += Vector3(10, 30, 0)
		await wait_process_frames(1)
		assert_looks_at(Vector3.ZERO)
	assert_almost_eq(camera.rotation_degrees, Vector3(-40, 150, 0), 1e-3)


func test_the_dead_zone_lies_along_the_screen(_variant):
	await start_at(ISOMETRIC, {dead_zone = Vector3(4, 1, 2), half_life = 0})
	var rest = picture()
	var away = rest.basis.x.cross(Vector3.DOWN)
	for place in [rest.basis.x * 1.9, away * -0.9, Vector3.UP * 0.4]:
		player.position = place
		assert_almost_eq((await picture_after(3)).origin, rest.origin, 1e-5)
	player.position = rest.basis.x * 5 + away * 5
	assert_almost_eq(
		(await picture_after(3)).origin, rest.origin + rest.basis.x * 3 + away * 4, 1e-4
	)


func test_bounds_keep_a_square_view_inside_in_either_projection(_variant):
	var box = AABB(Vector3(-30, -30, -30), Vector3.ONE * 60)
	for row in [[TOP_DOWN, Vector3.UP], [Vector3.ZERO, Vector3.BACK]]:
		for lens in [ORTHOGONAL, {}]:
			player.position = Vector3.ZERO
			await start_at(row[0], lens.merged({bounds = add_bounds(box.size), half_life = 0.03}))
			for corner in [Vector3.ONE * 29, Vector3.ONE * -90]:
				player.position = corner.slide(row[1])
				for i in 30:
					await film(1)
					assert_true(box.grow(0.01).encloses(seen(row[1])), str(row, lens))
				assert_false(box.grow(-0.1).encloses(seen(row[1])))
			camera.free()


func test_a_slanted_view_stops_at_the_edge_but_never_loses_the_target():
	var bounds = add_bounds(Vector3(60, 0.1, 60))
	for lens in [ORTHOGONAL, {fov = 30}, {}]:
		await start_at(ISOMETRIC, lens.merged({bounds = bounds, half_life = 0}))
		for corner in [Vector3(1, 0, 1), Vector3(-1, 0, 1), Vector3(-1, 0, -1), Vector3(1, 0, 0)]:
			player.position = corner * 30
			var at_edge = await picture_after(2)
			assert_true(is_in_view(player), str(lens, corner))
			assert_gt(at_edge.origin.distance_to(player.position + at_edge.basis.z * 12), 1.0)
			player.position = corner * 60
			assert_almost_eq((await picture_after(2)).origin, at_edge.origin, 1e-3)
		camera.free()


func test_any_kind_of_box_does_and_a_small_one_is_centred():
	var area = add("Area3D", {position = Vector3(3, 0, 1)})
	add_bounds(Vector3.ONE).reparent(area, false)
	var boxes = [area, add("MeshInstance3D", {mesh = PlaneMesh.new(), position = Vector3(3, 0, 1)})]
	boxes.append(add("CSGBox3D", {position = Vector3(3, 0, 1), scale = Vector3(-2, 1, 1)}))
	# A small export template may leave this module out.
	if ClassDB.class_exists("GridMap"):
		boxes.append(
			add("GridMap", {position = Vector3(2, 0, 0), mesh_library = MeshLibrary.new()})
		)
		boxes[-1].set_cell_item(Vector3i.ZERO, 0)
	for bounds in boxes:
		await start_at(TOP_DOWN, {bounds = bounds, half_life = 0})
		assert_almost_eq(picture().origin, Vector3(3, 12, 1), 1e-3, bounds.get_class())
		camera.free()


func test_new_or_freed_bounds_are_slid_to(_variant):
	await start_at(TOP_DOWN, ORTHOGONAL.merged({half_life = 0}))
	camera.bounds = add_bounds(Vector3.ONE, Vector3(10, 0, 0))
	var pictures = [picture()] + await film(40)
	assert_almost_eq(picture().origin.x, 10.0, 1e-3)
	camera.bounds.free()
	assert_lt(largest_step(pictures + await film(40)), 0.5)
	assert_almost_eq(picture().origin.x, 0.0, 1e-3)


func test_bounds_with_no_box_warn_once():
	for row in [["Node", "has no box"], ["CollisionShape3D", "has no size"]]:
		await start_at(TOP_DOWN, {bounds = add(row[0])})
		assert_almost_eq((await picture_after(3)).origin, Vector3(0, 12, 0), 1e-4)
		assert_warned_once(["TrackingCamera3D", "bounds", row[1]])
		camera.free()
