@tool
extends RefCounted
## Followcam's classes and properties, as ClassDB has them, so that new ones are tested too.

static var _properties = {}


static func classes():
	var is_ours = func(kind):
		return (
			ClassDB.class_get_api_type(kind) == ClassDB.API_EXTENSION
			and ClassDB.is_parent_class(kind, "Node")
			and not kind.begins_with("Followcam")
		)
	var found = Array(ClassDB.get_class_list()).filter(is_ours)
	found.sort()
	return found


static func properties(kind):
	if not kind in _properties:
		var listed = ClassDB.class_get_property_list(kind, true)
		# The Inspector lists some of Camera2D's settings a second time.
		var inherited = ClassDB.class_get_property_list(ClassDB.get_parent_class(kind))
		var names = inherited.map(func(it): return it.name)
		_properties[kind] = listed.filter(
			func(it): return it.type != TYPE_NIL and not it.name in names
		)
	return _properties[kind]
