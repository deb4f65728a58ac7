extends "res://support/stage.gd"
## The parts of a camera's life cycle that only 2D has. `test_rig.gd` has the rest.


class Worker:
	extends Node
	var work

	func _physics_process(_delta):
		work.call()


func test_nodes_can_be_used_from_a_sub_thread_process_group():
	if skip_without_threads():
		return
	var group = Worker.new()
	group.process_thread_group = PROCESS_THREAD_GROUP_SUB_THREAD
	var marker = add("PoiMarker2D", {position = Vector2(10, 0), pull = 0}, group)
	var region = add_region(Rect2(-100, -100, 200, 200), {}, group)
	add_camera("RoomCamera2D", {})
	add("PoiLean2D", {}, camera)
	group.work = func():
		marker.pull = 1.0
		marker.position.x = 20
		region.zoom = 2.0
		camera.shake(0.0)
	add(group)
	await wait_physics_frames(5)
	assert_eq(view(), Rect2(-12, -32, 64, 64))


func test_bounds_hold_a_camera_that_has_no_target(_variant):
	var box = add("ReferenceRect", {size = Vector2(400, 300)})
	await start_locked({target = null, bounds = box, position = Vector2(-50, 100)})
	assert_eq(await centre_after(1), Vector2(64, 100))
	camera.position.x = 200
	assert_eq(await centre_after(2), Vector2(200, 100))
	camera.position.x = -50
	camera.bounds = null
	assert_almost_eq(await centre_after(2), Vector2(-50, 100), 0.001)
	assert_eq(camera.offset, Vector2.ZERO)
