extends RefCounted
## All that a game can depend on, one fact to a line.

const Catalog = preload("res://support/catalog.gd")


static func lines():
	var listed = []
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with("followcam/"):
			var default = ProjectSettings.property_get_revert(setting.name)
			listed.append("setting %s = %s" % [setting.name, var_to_str(default)])
	for kind in Catalog.classes():
		var members = ["extends " + ClassDB.get_parent_class(kind)]
		members += _properties(kind) + _changed_defaults(kind)
		for method in ClassDB.class_get_method_list(kind, true):
			if method.name.begins_with("_") and not method.flags & METHOD_FLAG_VIRTUAL:
				continue
			members.append("func %s -> %s" % [_signature(method), _type(method.return)])
		for info in ClassDB.class_get_signal_list(kind, true):
			members.append("signal " + _signature(info))
		for constant in ClassDB.class_get_integer_constant_list(kind, true):
			var value = ClassDB.class_get_integer_constant(kind, constant)
			members.append("const %s = %d" % [constant, value])
		members.sort()
		listed += members.map(func(member): return "%s %s" % [kind, member])
	return listed


static func _properties(kind):
	var node = ClassDB.instantiate(kind)
	var listed = Catalog.properties(kind).map(
		func(it): return "var %s: %s = %s" % [it.name, _type(it), var_to_str(node.get(it.name))]
	)
	node.free()
	return listed


## Godot does not save a value that equals its default, so the base class's defaults count too.
static func _changed_defaults(kind):
	var node = ClassDB.instantiate(kind)
	var base = ClassDB.instantiate(ClassDB.get_parent_class(kind))
	var listed = []
	for it in base.get_property_list():
		if it.usage & PROPERTY_USAGE_STORAGE and node.get(it.name) != base.get(it.name):
			listed.append("default %s = %s" % [it.name, var_to_str(node.get(it.name))])
	node.free()
	base.free()
	return listed


static func _signature(method):
	return "%s(%s)" % [method.name, ", ".join(method.args.map(_type))]


static func _type(info):
	if info.type == TYPE_NIL:
		return "void"
	return str(info.class_name) if info.type == TYPE_OBJECT else type_string(info.type)
