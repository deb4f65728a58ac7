extends "res://support/level_case.gd"
## A Node3D for a 3D camera to follow, and ways to measure what is drawn.

const CAMERAS_3D = ["ChaseCamera3D", "OrbitingCamera3D", "TrackingCamera3D"]

var viewport
## The player moves at this, in the physics tick.
var velocity = Vector3.ZERO


## Variants for a file whose tests hold for every camera.
func every_camera():
	var all = []
	for kind in CAMERAS_3D:
		all += [[kind, "plain"], [kind, "interpolated"]]
	return all


func _physics_process(delta):
	if velocity != Vector3.ZERO:
		player.position += velocity * delta


func build_level():
	viewport = add_child_autofree(SubViewport.new())
	viewport.size = Vector2i(1280, 720)
	viewport.own_world_3d = true
	level = add("Node3D", {}, viewport)
	player = add("Node3D")


func after_each():
	Engine.physics_ticks_per_second = 60


func start(properties = {}, kind = "ChaseCamera3D"):
	add_camera(kind, properties)
	await wait_process_frames(2)
	await wait_physics_frames(1)


## The transform that the renderer uses.
func drawn():
	return camera.get_camera_transform()


func assert_looks_at(point):
	assert_almost_eq(-camera.global_basis.z, camera.global_position.direction_to(point), 1e-4)


func add_wall(position, size, parent = level):
	var wall = add("StaticBody3D", {position = position}, parent)
	add("CollisionShape3D", {shape = BoxShape3D.new()}, wall).shape.size = size
	return wall


## What the viewport shows, whichever camera that is.
func picture():
	return viewport.get_camera_3d().get_camera_transform()


## The picture of each of the next frames. `each` is called with the count at the start of its tick.
func film(frames, each = Callable()):
	var pictures = []
	for i in frames:
		if each:
			await wait_physics_frames(1)
			each.call(i)
		await wait_process_frames(1)
		pictures.append(picture())
	return pictures


func picture_after(frames):
	return (await film(frames))[-1]


func on_screen(node):
	var place = node.get_global_transform_interpolated().origin
	return viewport.get_camera_3d().unproject_position(place)


func is_in_view(node):
	var place = node.get_global_transform_interpolated().origin
	var is_behind = (picture().affine_inverse() * place).z > 0
	return not is_behind and viewport.get_visible_rect().has_point(on_screen(node))


func largest_step(pictures):
	return _largest(pictures, func(a, b): return a.origin.distance_to(b.origin))


## In degrees.
func largest_turn(pictures):
	return _largest(pictures, func(a, b): return turn_between(a.basis, b.basis))


func turn_between(a, b):
	var moves = [0, 1, 2].map(func(axis): return a[axis].distance_to(b[axis]))
	return rad_to_deg(2 * asin(minf(moves.max() / 2, 1)))


## Whether a ball at the camera touches any wall.
func is_touching(radius):
	var query = PhysicsShapeQueryParameters3D.new()
	query.shape = SphereShape3D.new()
	query.shape.radius = radius
	query.transform.origin = picture().origin
	return not level.get_world_3d().direct_space_state.intersect_shape(query).is_empty()


func _largest(pictures, measure):
	return (
		range(1, pictures.size())
		. map(func(i): return measure.call(pictures[i - 1], pictures[i]))
		. max()
	)
