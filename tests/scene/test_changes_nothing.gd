extends "res://support/level_case.gd"
## Each test plays the same moments twice, with and without something that must not show.

const Catalog = preload("res://support/catalog.gd")
const FRAMES = 26
const SITUATIONS = ["running", "leaning", "shaking", "scrolling", "blending"]

var viewport
var is_3d
var rail
var tick


func variants():
	var all = []
	for kind in Catalog.classes().filter(func(it): return "Camera" in it):
		all += [[kind, "plain"], [kind, "interpolated"]]
	return all


func at(x, y):
	return Vector3(x, 0, y) / 20 if is_3d else Vector2(x, y)


func add_spatial(parent = level):
	return add("Node3D" if is_3d else "Node2D", {}, parent)


func set_up(kind, situation):
	is_3d = kind.ends_with("3D")
	viewport = add("SubViewport", {size = Vector2i(320, 180), own_world_3d = true}, self)
	level = add_spatial(viewport)
	player = add_spatial()
	add_camera(kind, {rotation = Vector3(-0.6, 0.3, 0)} if is_3d else {})
	rail = add("Path3D" if is_3d else "Path2D", {curve = Curve3D.new() if is_3d else Curve2D.new()})
	for x in [-200, -100, 0, 300, 600, 900]:
		rail.curve.add_point(at(x, 100))
	await wait_physics_frames(2)
	match situation:
		"leaning":
			add("LookAheadLean" + kind.right(2), {}, camera)
		"shaking":
			camera.shake(0.8)
		"scrolling":
			camera.rail = rail
			camera.rail_progress = at(300, 0).x
			camera.rail_speed = at(60, 0).x
		"blending":
			var other = add(kind, {target = add_spatial()})
			other.target.position = at(-60, 20)
			other.activate(0.0)
			await wait_physics_frames(2)
			camera.activate(0.6)


## Where two points of the level are drawn in each frame. `act` runs in the tick of one of them.
func film(kind, situation, frame, act):
	await set_up(kind, situation)
	var places = []
	for i in FRAMES:
		await wait_physics_frames(1)
		player.position += at(2, 0.5)
		if i == frame:
			act.call()
		await wait_process_frames(1)
		for point in [at(0, -20), at(60, -40)].map(level.to_global):
			var shown = viewport.get_camera_3d()
			places.append(
				shown.unproject_position(point) if is_3d else viewport.canvas_transform * point
			)
	await wait_physics_frames(1)
	viewport.free()
	return places


func assert_unseen(kind, act, situations = SITUATIONS, usual = func(): pass):
	var random = RandomNumberGenerator.new()
	random.seed = hash(kind)
	for situation in situations:
		var frame = random.randi_range(4, 18)
		var expected = await film(kind, situation, frame, usual)
		var seen = await film(kind, situation, frame, act)
		var misses = range(seen.size()).map(func(i): return seen[i].distance_to(expected[i]))
		var worst = misses.find(misses.max()) / 2
		assert_lt(misses.max(), 0.05, "%s in frame %d, at %d" % [situation, frame, worst])


func test_reparenting_the_camera(variant):
	await assert_unseen(variant[0], func(): camera.reparent(add_spatial()))


func test_reparenting_the_target(variant):
	await assert_unseen(variant[0], func(): player.reparent(add_spatial()))


func test_taking_the_level_out_and_putting_it_back(variant):
	var act = func():
		viewport.remove_child(level)
		viewport.add_child(level)
	await assert_unseen(variant[0], act)


func test_a_second_snap(variant):
	var twice = func():
		camera.snap()
		camera.snap()
	await assert_unseen(variant[0], twice, SITUATIONS, func(): camera.snap())


func test_editing_the_far_ends_of_a_rail(variant):
	var act = func():
		rail.curve.remove_point(0)
		rail.curve.add_point(at(1200, 300))
	await assert_unseen(variant[0], act, ["scrolling"])


func test_saving_every_node_that_can_be_found(variant):
	var act = func():
		for node in level.find_children("*", "", true, false):
			node.owner = level
		var scene = PackedScene.new()
		assert_eq(scene.pack(level), OK)
		var state = scene.get_state()
		for i in state.get_node_count():
			assert_false(state.get_node_type(i).begins_with("Followcam"))
		scene.instantiate().free()
	await assert_unseen(variant[0], act, ["leaning", "blending"])
