@tool
extends "res://support/edited_scene.gd"


func test_opening_and_saving_changes_nothing(kind):
	var node = await open(kind)
	var before = FileAccess.get_file_as_string(COPY)
	await inspect(node)
	await wait_physics_frames(5)
	DirAccess.remove_absolute(COPY)
	EditorInterface.save_scene_as(COPY, false)
	var uid = RegEx.create_from_string(' uid="[^"]*"')
	assert_eq(uid.sub(FileAccess.get_file_as_string(COPY), ""), uid.sub(before, ""))


func test_duplicating_and_reloading_keep_the_settings(kind):
	var node = await open(kind)
	var settings = settings_of(node)
	var twin = level.duplicate()
	level.add_child(twin)
	var copy = twin.find_child(kind, true, false)
	assert_eq(str(settings_of(copy)).replace(twin.name + "/", ""), str(settings))
	twin.free()

	EditorInterface.save_scene_as(COPY, false)
	EditorInterface.reload_scene_from_path(COPY)
	await settle()
	assert_eq(settings_of(find(kind)), settings)


func test_each_edit_in_the_inspector_can_be_undone(kind):
	var node = await open(kind)
	var settings = settings_of(node)
	var blank = autofree(ClassDB.instantiate(kind))
	for property in Catalog.properties(kind).filter(
		func(it): return it.usage & PROPERTY_USAGE_STORAGE
	):
		await edit(node, property.name, blank.get(property.name))
		assert_true(settings_of(node) != settings, "editing " + property.name)
		undo()
		assert_eq(settings_of(node), settings, property.name)


func test_undoing_a_mode_brings_back_a_dead_zone_on_one_axis():
	var camera = await open("TrackingCamera2D")
	camera.drag_vertical_enabled = false
	await edit(camera, "mode", TrackingCamera2D.MODE_LOCKED)
	assert_false(camera.drag_horizontal_enabled)
	undo()
	assert_eq([camera.drag_horizontal_enabled, camera.drag_vertical_enabled], [true, false])


func edit(node, property, value):
	for field in await inspect(node):
		if field.get_edited_property() == property:
			field.emit_changed(property, value)
			break
	await settle()
