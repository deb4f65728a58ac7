extends "res://gallery_tests/gallery_case.gd"
## The games leave moving the view to the camera nodes.

## Writing a camera's pose, calling what moves it, or going round it to the viewport.
const MOVES_A_CAMERA = (
	"(?i)camera[\\w\\[\\]()]*\\.(global_)?"
	+ "(position|offset|zoom|rotation|transform|basis|limit_|set|look_at|translate|rotate\\(|align)"
	+ "|tween_property\\([^,]*camera|canvas_transform\\b|extends \\w*(Camera|Lean)"
)


func variants():
	return GAMES


func test_no_script_has_a_line_that_moves_a_camera(folder):
	var pattern = RegEx.create_from_string(MOVES_A_CAMERA)
	for line in ["_camera.position = a", "$Camera.zoom *= 2", "_cameras[i].set_offset(a)"]:
		assert_true(pattern.search(line) != null, "the pattern misses " + line)
	for source in [folder, "shared", "gallery"]:
		var scripts = Array(DirAccess.get_files_at("res://" + source))
		scripts = scripts.filter(func(file): return file.ends_with(".gd"))
		assert_gt(scripts.size(), 0)
		for file in scripts:
			var found = pattern.search(
				FileAccess.get_file_as_string("res://%s/%s" % [source, file])
			)
			assert_eq(found.get_string() if found else "", "", file)


func test_the_view_stops_once_the_cameras_have_no_target(folder):
	await open(folder)
	var cameras = game.find_children("*", "Camera2D") + game.find_children("*", "Camera3D")
	for camera in cameras:
		assert_null(camera.get_script(), camera.name)
	assert_true(await _view_moves_in_play(), "with targets")
	for camera in cameras:
		camera.target = null
		camera.set("look_target", null)
		# These two move a view that has no target.
		camera.set("rail_speed", 0.0)
		camera.set("pan_speed", 0.0)
	for kind in ["MergingSplitView", "GroupFraming2D", "GroupFraming3D"]:
		for group in game.find_children("*", kind):
			group.targets = []
			group.set("cameras", [])
	await pilot.wait(0.1)
	assert_false(await _view_moves_in_play(), "without targets")


func _view_moves_in_play():
	var before = _drawn()
	pilot.tilt("hero", Vector2.UP if game.name == &"Race" else Vector2.LEFT)
	pilot.tilt("friend", Vector2.UP * float(game.name == &"Race"))
	var is_side_on = game.name in [&"Platformer", &"Metroidvania"]
	await pilot.hold(
		"move", Vector2.RIGHT if is_side_on else Vector2.UP, 3.0 if is_side_on else 1.0
	)
	pilot.let_go()
	await pilot.wait(0.1)
	return not _drawn().is_equal_approx(before)


func _drawn():
	var camera_3d = get_viewport().get_camera_3d()
	return camera_3d.get_camera_transform() if camera_3d else pilot.view()
