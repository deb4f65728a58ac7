extends "res://manual/manual_case.gd"
## What holds for the whole manual.

## The pages whose every script another test plays.
const PLAYED = ["tutorial-2d.md", "tutorial-3d.md", "recipes.md", "recipes-3d.md", "tuning.md"]


func variants():
	var files = ["../README.md"] + Array(DirAccess.get_files_at(Page.path_of("")))
	var games = Array(DirAccess.get_files_at(Page.path_of("games")))
	return files + games.map(func(file): return "games/" + file)


func text_of(file):
	return FileAccess.get_file_as_string(Page.path_of(file))


func test_its_scripts_are_played_and_its_links_lead_somewhere(file):
	var page = Page.new(file)
	assert_eq("```gdscript" in text_of(file), file in PLAYED)
	var folder = file.get_base_dir()
	for link in page.find(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', text_of(file)):
		var linked = folder.path_join(link[1]) if link[1] else file
		assert_true(FileAccess.file_exists(Page.path_of(linked)), linked)
		if link[2] and not ('id="%s"' % link[2]) in text_of(linked):
			var headings = page.find(r"(?m)^#+ (.*)$", text_of(linked))
			assert_true(link[2] in headings.map(func(it): return _anchor(it[1])), link[0])


func test_the_script_that_records_and_reviews():
	frame_limit = 1_000_000
	build(Node2D.new(), Page.new("recipes.md"), [""])
	var good = packed(level)
	camera.keep_on_screen = false
	camera.follow_rate = 0.1
	var bad = packed(level)
	Page.new("tuning.md").follow("Record from a script", level)
	await play()
	level.start_recording()
	var tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	await tween.tween_property(player, "position:x", 1200.0, 2.0).finished
	level.save_recording()
	assert_eq(await level.count_faults(good), 0)
	assert_eq(await level.count_faults(bad), 1)
	DirAccess.remove_absolute("user://tester.shots")


func _anchor(heading):
	var kept = RegEx.create_from_string(r"[^\w -]").sub(heading.to_lower(), "", true)
	return kept.replace(" ", "-")
