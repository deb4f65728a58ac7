@tool
extends "res://support/edited_scene.gd"


func test_each_node_has_its_own_icon(kind):
	var icon = row_of(await open(kind)).get_icon(0)
	assert_eq(icon.resource_path, "res://addons/followcam/icons/%s.svg" % kind)


func test_the_inspector_shows_every_setting_with_the_target_first(kind):
	var fields = await inspect(await open(kind))
	var shown = fields.map(func(field): return str(field.get_edited_property()))
	var declared = Catalog.properties(kind).map(func(property): return property.name)
	assert_eq(shown.filter(func(property): return property in declared), declared)
	if "Camera" in kind:
		assert_eq(shown[0], "target")


func test_a_distance_that_defaults_to_auto_says_so(kind):
	var node = autofree(ClassDB.instantiate(kind))
	for property in Catalog.properties(kind):
		var is_auto = node.get(property.name) in [-1.0, Vector2(-1, -1)]
		assert_eq("auto=-1" in property.hint_string, is_auto, property.name)


func field_of(node, property):
	var fields = await inspect(node)
	return fields.filter(func(field): return field.get_edited_property() == property).pop_back()


func test_a_setting_that_does_nothing_is_hidden_until_it_does():
	await open("TrackingCamera2D")
	for row in [
		["TrackingCamera2D", "bounds_margin", {bounds = find("Bounds")}],
		["LookAheadCamera2D", "ease_axes", {follow_rate = 3}],
		["AimCamera2D", "aim_point", {use_mouse = false}],
	]:
		var node = add(row[0])
		assert_null(await field_of(node, row[1]), row[1])
		for property in row[2]:
			node.set(property, row[2][property])
		assert_true(await field_of(node, row[1]) != null, row[1])


func test_auto_is_a_tick_box_that_saves_minus_1():
	await open("TrackingCamera2D")
	var camera = add("LookAheadCamera2D")
	var field = await field_of(camera, "lead_distance")
	var tick_box = field.find_children("", "CheckBox", true, false)[0]
	assert_eq([tick_box.text, tick_box.button_pressed], ["Auto", true])
	tick_box.button_pressed = false
	field.find_children("", "EditorSpinSlider", true, false)[0].value = 50
	assert_eq(camera.lead_distance, 50.0)
	tick_box.button_pressed = true
	assert_eq(camera.lead_distance, -1.0)


func test_dragging_resizes_an_area_and_shapes_its_outline():
	var region = await open("RoomRegion2D")
	region.outline = []
	region.size = Vector2(200, 100)
	region.position = Vector2.ZERO
	EditorInterface.set_main_screen_editor("2D")
	await inspect(region)
	await drag(Vector2(200, 100), Vector2(160, 120))
	assert_eq(region.size, Vector2(160, 120))
	await drag(Vector2(160, 60), Vector2(120, 60), true)
	await drag(Vector2(0, 120), Vector2(20, 100))
	assert_eq(
		Array(region.outline).slice(2), [Vector2(120, 60), Vector2(160, 120), Vector2(20, 100)]
	)
	undo()
	undo()
	assert_eq([region.outline.size(), region.size], [0, Vector2(160, 120)])


func drag(from, to, with_shift = false):
	var view = EditorInterface.get_editor_viewport_2d()
	var canvas = (
		EditorInterface
		. get_editor_main_screen()
		. find_children("", "CanvasItemEditorViewport", true, false)[0]
	)
	for step in [
		[InputEventMouseButton, from], [InputEventMouseMotion, to], [InputEventMouseButton, to]
	]:
		var event = step[0].new()
		event.position = view.global_canvas_transform * step[1]
		event.shift_pressed = with_shift
		if event is InputEventMouseButton:
			event.button_index = MOUSE_BUTTON_LEFT
			event.pressed = step[1] == from
		canvas.gui_input.emit(event)
	await settle()
