@tool
extends "res://runner/test_case.gd"
## Opens a copy of a scene in the editor, and reads the docks as a user does.

const Catalog = preload("res://support/catalog.gd")
## The editor opens only scenes of its project, so these tests run in a copy of it under `target/`.
const COPY = "res://editor/copy.tscn"

var level


func variants():
	return Catalog.classes()


func after_each():
	EditorInterface.close_scene()
	await settle()
	DirAccess.remove_absolute(COPY)


## Returns the node of that class, from the scene in which its every property is changed.
func open(kind, folder = "released/3"):
	var paths = [folder, "released/2", "released"].map(
		func(it): return "res://%s/%s.tscn" % [it, kind]
	)
	DirAccess.copy_absolute(paths.filter(FileAccess.file_exists)[0], COPY)
	EditorInterface.open_scene_from_path(COPY)
	await settle()
	return find(kind)


func find(node_name):
	level = EditorInterface.get_edited_scene_root()
	return level.find_child(node_name)


func add(kind, parent = level):
	var node = ClassDB.instantiate(kind)
	parent.add_child(node, true)
	node.owner = level
	return node


func settle():
	await wait_process_frames(4)


## The node's row in the Scene dock.
func row_of(node):
	var dock = EditorInterface.get_base_control().find_children("", "SceneTreeDock", true, false)[0]
	for tree in dock.find_children("", "Tree", true, false):
		var row = tree.get_root() if tree.is_visible_in_tree() else null
		while row and row.get_text(0) != node.name:
			row = row.get_next_in_tree()
		if row:
			return row
	return null


## The text behind the row's warning sign. The dock takes half a second to show a change.
func warning_of(node):
	await settle()
	await get_tree().create_timer(0.6).timeout
	var row = row_of(node)
	for i in row.get_button_count(0):
		var text = row.get_button_tooltip_text(0, i)
		if "warning" in text:
			return text.replace("\n", " ").replace("    ", "")
	return ""


func inspect(node):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	EditorInterface.edit_node(node)
	await settle()
	return EditorInterface.get_inspector().find_children("", "EditorProperty", true, false)


func undo():
	var manager = EditorInterface.get_editor_undo_redo()
	manager.get_history_undo_redo(manager.get_object_history_id(level)).undo()


## Nodes by their paths, so that two openings of a scene can be compared.
func settings_of(node):
	var settings = {}
	for property in node.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			settings[property.name] = _portable(node.get(property.name))
	return settings


func _portable(value):
	if value is Array:
		return value.map(_portable)
	return level.get_path_to(value) if value is Node else value
