extends "res://runner/test_case.gd"
## A Node3D for a ChaseCamera3D to follow.

var level
var player
var camera


func variants():
	return ["plain", "interpolated"]


func run(method, arguments):
	get_tree().physics_interpolation = "interpolated" in str(arguments)
	level = add_child_autofree(Node3D.new())
	player = Node3D.new()
	level.add_child(player)
	await super(method, arguments)


func after_each():
	Engine.physics_ticks_per_second = 60


func start(properties = {}):
	camera = ChaseCamera3D.new()
	camera.target = player
	for property in properties:
		camera.set(property, properties[property])
	level.add_child(camera)
	level.move_child(camera, 0)
	await wait_process_frames(2)
	await wait_physics_frames(1)


## The transform that the renderer uses.
func drawn():
	return camera.get_camera_transform()


func assert_looks_at(point):
	assert_almost_eq(-camera.global_basis.z, camera.global_position.direction_to(point), 1e-4)
