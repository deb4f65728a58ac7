extends "res://runner/test_case.gd"
## A player scene that still has its old plain camera.

var viewport


func variants():
	return [["TrackingCamera2D", "2D"], ["RoomCamera2D", "2D"], ["OrbitingCamera3D", "3D"]]


func before_each():
	get_tree().physics_interpolation = false
	viewport = add_child_autofree(SubViewport.new())


func add(kind, parent = viewport):
	var node = ClassDB.instantiate(kind)
	parent.add_child(node)
	return node


## Returns the plain camera, which is on an arm under the player.
func add_player(dimension):
	var plain = add("Camera" + dimension, add("Node" + dimension, add("CharacterBody" + dimension)))
	plain.make_current()
	return plain


func player_of(plain):
	return plain.get_parent().get_parent()


func test_the_view_is_taken_on_the_first_frame_and_a_later_call_is_obeyed(variant):
	var plain = add_player(variant[1])
	var cameras = [add(variant[0]), add(variant[0])]
	for camera in cameras:
		camera.target = player_of(plain)
	await wait_process_frames(1)
	assert_true(cameras[0].is_current())
	plain.make_current()
	add(variant[0]).target = player_of(plain)
	await wait_process_frames(5)
	assert_true(plain.is_current())


func test_it_is_taken_for_a_marker_on_the_player_and_after_a_respawn(variant):
	var camera = add(variant[0])
	for life in 2:
		var player = player_of(add_player(variant[1]))
		camera.target = add("Marker" + variant[1], player)
		await wait_process_frames(1)
		assert_true(camera.is_current(), str(life))
		player.queue_free()


func test_any_other_plain_camera_keeps_the_view(variant):
	var intro = add("Camera" + variant[1])
	var camera = add(variant[0])
	camera.target = add("Node" + variant[1])
	await wait_process_frames(3)
	assert_true(intro.is_current())
	var turret = add_player(variant[1])
	camera.target = player_of(turret)
	await wait_process_frames(3)
	assert_true(turret.is_current())
