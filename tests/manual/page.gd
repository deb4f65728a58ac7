extends RefCounted
## A page of the manual, read as instructions. A table row adds or changes a node, and a GDScript
## block is a script. One that no row names goes on the scene's root.

const Presets = preload("res://addons/followcam/editor/presets.gd")

const ROW = r"(?m)^\| `([\w/]+)` \| (\w+) \|(.*)\|$"
const SETTING = r"`([\w.]+)` (.+?)(?=, `|$)"
const PRESET = r"\*\*Apply a preset…\*\* and choose\s\*\*([\w -]+)\*\*"
const BLOCK = r"(?s)```gdscript\n(?:# (\w+\.gd)\n)?(.*?)```"

## The text under each second-level heading, in order. What comes before the first is under "".
var sections = {}


static func path_of(file):
	return (
		ProjectSettings
		. globalize_path("res://")
		. path_join("../docs")
		. path_join(file)
		. simplify_path()
	)


func _init(file):
	var parts = FileAccess.get_file_as_string(path_of(file)).split("\n## ")
	sections[""] = parts[0]
	for part in parts.slice(1):
		sections[part.get_slice("\n", 0)] = part


func has_instructions(heading):
	return not (find(ROW, sections[heading]) + find(BLOCK, sections[heading])).is_empty()


## Carries out a section on a scene that is not yet in the tree.
func follow(heading, root):
	var scripts = {}
	for block in find(BLOCK, sections[heading]):
		scripts[block[1]] = _compile(block[2])
	var unused = scripts.duplicate()
	for row in find(ROW, sections[heading]):
		var node = _node(root, row[1], row[2])
		for setting in find(SETTING, row[3].strip_edges()):
			if setting[1] == "script":
				node.set_script(scripts[setting[2]])
				unused.erase(setting[2])
			else:
				_apply(root, node, setting[1], setting[2])
	for preset in find(PRESET, sections[heading]):
		Presets.apply(preset[1], root.get_node("Camera"))
	assert(unused.size() <= 1, "'%s' has several scripts for the root" % heading)
	for script in unused.values():
		root.set_script(script)


func find(pattern, text):
	return RegEx.create_from_string(pattern).search_all(text).map(func(one): return one.strings)


## An untyped declaration is an error here.
func _compile(source):
	const WARNING = "debug/gdscript/warnings/untyped_declaration"
	var before = ProjectSettings.get_setting(WARNING)
	ProjectSettings.set_setting(WARNING, 2)
	ProjectSettings.settings_changed.emit()
	var script = GDScript.new()
	script.source_code = source
	script.reload()
	ProjectSettings.set_setting(WARNING, before)
	ProjectSettings.settings_changed.emit()
	return script


func _node(root, path, type):
	var old = root.get_node_or_null(path)
	if old and old.get_class() == type:
		return old
	if old:
		old.free()
	var node = ClassDB.instantiate(type)
	node.name = path.get_file()
	root.get_node("./" + path.get_base_dir()).add_child(node)
	return node


func _apply(root, node, path, text):
	var object = node.get(path.get_slice(".", 0)) if "." in path else node
	var key = path.get_extension() if "." in path else path
	var found = object.get_property_list().filter(func(info): return info.name == key)
	if found.is_empty():
		push_error("%s has no %s" % [node.name, path])
		return
	var value = _value(root, found[0], text)
	assert(value != null, "%s cannot be '%s'" % [path, text])
	object.set(key, value)


func _value(root, property, text):
	if property.hint == PROPERTY_HINT_ENUM:
		var index = property.hint_string.split(",").find(text)
		return index if index >= 0 else null
	if property.type == TYPE_OBJECT:
		return _object(root, text)
	if property.type in [TYPE_STRING, TYPE_STRING_NAME, TYPE_COLOR]:
		return type_convert(text, property.type)
	if property.type == TYPE_BOOL:
		return {on = true, off = false}.get(text)
	var source = type_string(property.type) + text if text.begins_with("(") else text
	return str_to_var(source)


func _object(root, text):
	if text == "icon.svg":
		return PlaceholderTexture2D.new()
	return root.get_node(text) if root.has_node(text) else ClassDB.instantiate(text)
