@tool
extends "res://support/edited_scene.gd"
## A 3D zone is picked and sized with the mouse, as Godot's own boxes are.

var zone


func before_each():
	await open("TremorSource3D")
	var parent = add("Node3D")
	parent.rotation_degrees.y = 90
	parent.scale = Vector3(-1, 1, 0.5)
	zone = add("ShotZone3D", parent)
	zone.size = Vector3(2, 2, 4)
	EditorInterface.set_main_screen_editor("3D")
	await inspect(zone)


func test_dragging_a_face_leaves_the_opposite_one_and_can_be_undone():
	await drag(Vector3(0, 0, -2), Vector3(0, 0, -3))
	assert_almost_eq(zone.size, Vector3(2, 2, 5), 0.011)
	assert_almost_eq(zone.position, Vector3(0, 0, -0.5), 0.011)
	undo()
	assert_eq([zone.size, zone.position], [Vector3(2, 2, 4), Vector3.ZERO])


func test_a_face_stops_short_of_the_opposite_one():
	await drag(Vector3(0, 1, 0), Vector3(0, -2, 0))
	assert_almost_eq(zone.size, Vector3(2, 0.01, 4), 0.001)
	assert_almost_eq(zone.position, Vector3(0, -1, 0), 0.011)


func test_the_handles_follow_a_size_that_is_typed_in():
	zone.size = Vector3(-3, 2, 4)
	await settle()
	await drag(Vector3(1.5, 0, 0), Vector3(1, 0, 0))
	assert_almost_eq(zone.size, Vector3(2.5, 2, 4), 0.011)


func test_a_click_on_an_edge_selects_it():
	EditorInterface.get_selection().clear()
	await settle()
	await drag(Vector3(0.5, 1, 2), Vector3(0.5, 1, 2))
	assert_eq(EditorInterface.get_selection().get_selected_nodes(), [zone])


## Both points are in the zone's own space.
func drag(from, to):
	var view = EditorInterface.get_editor_viewport_3d()
	var surface = view.get_parent().get_parent().get_child(1)
	var points = [from, to].map(
		func(point): return view.get_camera_3d().unproject_position(zone.to_global(point))
	)
	var press = InputEventMouseButton.new()
	press.button_index = MOUSE_BUTTON_LEFT
	var release = press.duplicate()
	var motion = InputEventMouseMotion.new()
	press.pressed = true
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	for event in [press, motion, release]:
		event.position = points[int(event != press)]
		surface.gui_input.emit(event)
	await settle()
