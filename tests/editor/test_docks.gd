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
