extends "res://manual/manual_case.gd"
## Each page in docs/games gives the tree that it shows, and names settings that exist.

const BRANCH = r"(?m)^(   )?[├└]─ (\w+) *(\w*)$"
const TRIED = r"(?m)^\| `(\w+)` \| (\w+) \|"


func variants():
	return Array(DirAccess.get_files_at(Page.path_of("games")))


func test_the_steps_give_the_tree_and_the_settings_exist(file):
	var page = Page.new("games/" + file)
	var steps = page.sections["Set it up"]
	var branches = page.find(BRANCH, steps)
	level = autofree(Node.new())
	for branch in branches.filter(func(it): return not it[1]):
		var node = ClassDB.instantiate(branch[3])
		node.name = branch[2]
		level.add_child(node)
	camera = level.get_node("Camera")
	assert_true(steps.contains("`%s` to your level" % camera.get_class()))
	var preset = page.find(Page.PRESET, steps)[0][1]
	assert_true(preset in Page.Presets.names_for(camera), preset)
	Page.Presets.apply(preset, camera)
	for added in page.find(r"Add a `(\w+)` as a child", steps):
		camera.add_child(ClassDB.instantiate(added[1]), true)
	var children = branches.filter(func(it): return it[1]).map(func(it): return it[2])
	assert_eq(camera.get_children().map(func(child): return child.get_class()), children)

	var tried = page.find(TRIED, page.sections["Three settings to try"])
	assert_eq(tried.size(), 3)
	for row in tried:
		assert_true(row[1] in level.find_child(row[2], true, false), "%s of %s" % [row[1], row[2]])
