extends "res://runner/test_case.gd"
## Holds the nodes to what games and scenes already depend on. A scene in `released` never changes,
## and a line of `api.txt` changes only together with a line in the changelog.

const ApiListing = preload("res://support/api_listing.gd")
const Catalog = preload("res://support/catalog.gd")


func variants():
	return Catalog.classes()


func released_api():
	return Array(FileAccess.get_file_as_string("res://released/api.txt").split("\n", false))


func test_nothing_has_left_the_api_or_changed_its_default():
	var current = ApiListing.lines()
	for line in released_api():
		assert_true(line in current, "this breaks games that use: " + line)


func test_all_of_the_api_is_listed():
	var released = released_api()
	for line in ApiListing.lines():
		assert_true(line in released, "add to released/api.txt: " + line)


## A class that gains a property gets another scene, in the folder of the next format.
func test_a_saved_scene_opens_whole(kind):
	var saved = {}
	for folder in ["res://released", "res://released/2", "res://released/3"]:
		var path = folder.path_join(kind + ".tscn")
		if not ResourceLoader.exists(path):
			continue
		var scene = load(path)
		var node = autofree(scene.instantiate()).find_child(kind)
		assert_eq(node.get_class(), kind)
		saved = saved_properties(scene.get_state(), kind)
		for property in saved:
			assert_eq(node.get(property), resolved(saved[property], node), property)
	assert_false(saved.is_empty(), "save a scene for " + kind)
	for property in Catalog.properties(kind):
		if property.usage & PROPERTY_USAGE_STORAGE:
			assert_true(property.name in saved, "save a changed `%s` in the scene" % property.name)


func saved_properties(state, kind):
	var index = range(state.get_node_count()).find_custom(
		func(i): return state.get_node_name(i) == kind
	)
	var saved = {}
	for i in state.get_node_property_count(index):
		saved[state.get_node_property_name(index, i)] = state.get_node_property_value(index, i)
	return saved


func resolved(value, node):
	if value is Array:
		return value.map(resolved.bind(node))
	return node.get_node(value) if value is NodePath else value
