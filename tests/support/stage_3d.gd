extends "res://support/level_case.gd"
## A Node3D for a ChaseCamera3D to follow.


func build_level():
	level = add_child_autofree(Node3D.new())
	player = add("Node3D")


func after_each():
	Engine.physics_ticks_per_second = 60


func start(properties = {}):
	add_camera("ChaseCamera3D", properties)
	await wait_process_frames(2)
	await wait_physics_frames(1)


## The transform that the renderer uses.
func drawn():
	return camera.get_camera_transform()


func assert_looks_at(point):
	assert_almost_eq(-camera.global_basis.z, camera.global_position.direction_to(point), 1e-4)
