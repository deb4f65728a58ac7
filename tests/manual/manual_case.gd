extends "res://runner/test_case.gd"
## Plays a scene that a page of the manual describes, in a view of Godot's default size.

const Page = preload("res://manual/page.gd")

const VIEW = Vector2(1152, 648)

var viewport
var level
var player
var camera

var _project_size


func before_each():
	get_tree().physics_interpolation = true
	_project_size = _set_project_size(VIEW)
	viewport = add_child_autofree(SubViewport.new())
	viewport.size = VIEW
	viewport.own_world_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED


func after_each():
	_set_project_size(_project_size)
	for action in ["ui_left", "ui_right", "ui_up", "ui_down", "ui_accept"]:
		Input.action_release(action)


func build(root, page, headings):
	level = root
	for heading in headings:
		page.follow(heading, level)
	player = level.get_node("Player")
	camera = level.get_node_or_null("Camera")


## Builds a tutorial up to and including a numbered step.
func build_steps(root, page, last):
	build(root, page, page.sections.keys().slice(0, last + 1))


func play():
	viewport.add_child(level)
	await wait(0.5)


func wait(seconds):
	await wait_process_frames(roundi(seconds * 60))


func hold(action, seconds):
	await wait_physics_frames(1)
	Input.action_press(action)
	await wait(seconds)
	Input.action_release(action)


## What `probe` returns at the end of each frame.
func record(probe, seconds):
	var values = []
	for i in roundi(seconds * 60):
		await wait_process_frames(1)
		values.append(probe.call())
	return values


func view():
	return viewport.canvas_transform.affine_inverse() * Rect2(Vector2.ZERO, VIEW)


func centre():
	return view().get_center()


func furthest(points, from):
	return points.map(from.distance_to).max()


## The level as the editor would hand it to a review, with whatever has been changed in it.
func packed(scene_root):
	for node in scene_root.find_children("*", "", true, false):
		node.owner = scene_root
	var scene = PackedScene.new()
	scene.pack(scene_root)
	return scene


## Records `route`, and returns the kinds of fault before and after the tutorial's last step.
func faults_around_last_step(kind, page, route):
	frame_limit = 1_000_000
	var last = page.sections.size() - 2
	var scenes = [last - 1, last].map(
		func(step):
			build_steps(autofree(kind.new()), page, step)
			var lean = level.get_node_or_null("Camera/LookAheadLean2D")
			if lean and step == last:
				lean.enabled = false
			return packed(level)
	)
	level = scenes[0].instantiate()
	player = level.get_node("Player")
	camera = level.get_node("Camera")
	await play()
	var take = ShotRecording.new()
	take.start(level)
	await route.call()
	take.stop()
	var kinds = []
	for scene in scenes:
		var result = await take.review(scene)
		assert_eq(result.error, "")
		kinds.append(result.faults.map(func(fault): return fault.kind))
	return kinds


## Presets go by the project's size. Returns what it was.
func _set_project_size(size):
	var settings = ["display/window/size/viewport_width", "display/window/size/viewport_height"]
	var before = settings.map(ProjectSettings.get_setting)
	for axis in 2:
		ProjectSettings.set_setting(settings[axis], int(size[axis]))
	return before
