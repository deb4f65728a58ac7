extends "res://runner/test_case.gd"
## Plays a scene that a page of the manual describes, in a view of Godot's default size.

const Page = preload("res://manual/page.gd")

const VIEW = Vector2(1152, 648)

var viewport
var level
var player
var camera


func before_each():
	get_tree().physics_interpolation = true
	viewport = add_child_autofree(SubViewport.new())
	viewport.size = VIEW
	viewport.own_world_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED


func after_each():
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
