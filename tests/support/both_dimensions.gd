extends "res://support/level_case.gd"
## One stage for tests that must hold in 2D and in 3D. Everything is on the X axis, and the view is
## 128 wide in both, so the same figures serve.

var viewport
var dimension
## The player moves at this, in the physics tick.
var speed = 0.0


func variants():
	return [["2D", "plain"], ["2D", "interpolated"], ["3D", "plain"], ["3D", "interpolated"]]


func run(method, arguments):
	dimension = "3D" if "3D" in str(arguments) else "2D"
	await super(method, arguments)


func build_level():
	viewport = add_child_autofree(SubViewport.new())
	viewport.size = Vector2i(128, 128)
	viewport.world_2d = World2D.new()
	viewport.own_world_3d = true
	level = add("Node" + dimension, {}, viewport)
	player = add_target(0)


func _physics_process(delta):
	if speed != 0.0:
		player.position.x += speed * delta


func at(x):
	return Vector2(x, 0) if dimension == "2D" else Vector3(x, 0, 0)


func add_target(x, parent = level):
	return add("Node" + dimension, {position = at(x)}, parent)


## A camera that is locked on `target`, or stands still if that is null.
func add_follower(target, properties = {}, parent = level):
	var all = {target = target, teleport_distance = 115}
	if dimension == "2D":
		all.mode = TrackingCamera2D.MODE_LOCKED
	else:
		all.merge({projection = Camera3D.PROJECTION_ORTHOGONAL, size = 128, half_life = 0})
	return add("TrackingCamera" + dimension, all.merged(properties, true), parent)


func add_plain(x, parent = level):
	var all = {position = at(x)}
	if dimension == "2D":
		all.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	else:
		all.merge({projection = Camera3D.PROJECTION_ORTHOGONAL, size = 128})
	return add("Camera" + dimension, all, parent)


func add_zone(from, to, properties = {}, parent = level):
	var box = {position = Vector2(from, -50), size = Vector2(to - from, 100)}
	if dimension == "3D":
		box = {position = at((from + to) / 2.0), size = Vector3(to - from, 100, 100)}
	return add("ShotZone" + dimension, box.merged(properties), parent)


## The properties that close two thirds of a gap in about a tenth of a second.
func eased():
	return {follow_rate = 10} if dimension == "2D" else {half_life = 0.07}


## Adds the player's camera, and waits until it has been drawn at rest.
func start(properties = {}):
	camera = add_follower(player, properties)
	level.move_child(camera, 0)
	await wait_process_frames(2)
	await wait_physics_frames(1)


func current():
	return viewport.get_camera_2d() if dimension == "2D" else viewport.get_camera_3d()


## The middle of what is drawn.
func view_x():
	if dimension == "2D":
		return (viewport.canvas_transform.affine_inverse() * Vector2(64, 64)).x
	return current().get_camera_transform().origin.x


## The middle now, and as each of the next frames is drawn.
func film(frames):
	var places = [view_x()]
	for i in frames:
		await wait_process_frames(1)
		places.append(view_x())
	return places


func view_after(frames):
	return (await film(frames))[-1]


func largest_step(places):
	return range(1, places.size()).map(func(i): return absf(places[i] - places[i - 1])).max()
