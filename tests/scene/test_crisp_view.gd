extends "res://support/stage.gd"
## The view is in a 512 × 512 px viewport, which stands in for the window.


class Listener:
	extends Node
	var events = []
	var handles = false

	func _unhandled_input(event):
		events.append(event)
		if handles:
			get_viewport().set_input_as_handled()


var window
var crisp


func before_each():
	window = viewport
	window.size = Vector2i(512, 512)
	window.notify_mouse_entered()
	crisp = add("CrispPixelView", {resolution = Vector2i(128, 128)})
	viewport = add("SubViewport", {}, crisp)
	level = add("Node2D", {}, viewport)
	player = add_mover()
	await wait_physics_frames(2)


func point_at(position):
	var motion = InputEventMouseMotion.new()
	motion.position = position
	window.push_input(motion, true)


func click(position):
	point_at(position)
	for is_pressed in [true, false]:
		var button = InputEventMouseButton.new()
		button.button_index = MOUSE_BUTTON_LEFT
		button.position = position
		button.pressed = is_pressed
		window.push_input(button, true)


func test_every_camera_frames_the_resolution():
	for kind in CAMERAS:
		await start(kind)
		assert_eq(camera.get_view_rect().size, Vector2(128, 128), kind)
		camera.free()


func test_a_still_mouse_follows_the_camera_and_the_window():
	await start_locked()
	point_at(Vector2(300, 100))
	player.position = Vector2(0.25, 10.5)
	await wait_physics_frames(2)
	assert_almost_eq(level.get_global_mouse_position(), Vector2(11.25, -28.5), 0.001)
	window.size = Vector2i(400, 256)
	await wait_physics_frames(2)
	assert_almost_eq(level.get_global_mouse_position(), Vector2(50.25, -3.5), 0.001)


func test_aim_is_as_in_a_viewport_of_that_resolution():
	var plain = add("SubViewport", {size = Vector2i(128, 128)}, self)
	var twin = add("AimCamera2D", {target = add("Node2D", {}, plain)}, plain)
	await start("AimCamera2D")
	for pixel in [Vector2(100, 40), Vector2(64, 64)]:
		point_at(pixel * 4)
		var motion = InputEventMouseMotion.new()
		motion.position = pixel
		plain.push_input(motion, true)
		if pixel.x == 100:
			# A real window has a mouse of its own, which only one of them has seen so far.
			camera.snap()
			twin.snap()
		await wait_physics_frames(10)
		assert_gt(centre().length(), 1.0)
		assert_almost_eq(camera.get_view_rect().position, twin.get_view_rect().position, 0.001)


func test_keys_and_clicks_arrive_once_unless_the_interface_takes_them():
	var listener = add(Listener.new())
	add("Button", {position = Vector2(400, 400), size = Vector2(50, 50)}, crisp)
	click(Vector2(40, 80))
	assert_eq(
		listener.events.map(func(event): return event.position),
		[11, 11, 11].map(func(x): return Vector2(x, 21))
	)
	listener.events.clear()
	window.push_input(InputEventKey.new())
	window.push_input(InputEventAction.new())
	click(Vector2(420, 420))
	var kinds = listener.events.map(func(event): return event.get_class())
	assert_eq(kinds, ["InputEventKey", "InputEventAction", "InputEventMouseMotion"])


func test_what_the_game_handles_goes_no_further():
	var outside = add(Listener.new(), {}, window)
	window.move_child(outside, 0)
	var inside = add(Listener.new())
	for handles in [false, true]:
		inside.handles = handles
		window.push_input(InputEventKey.new())
		assert_eq(outside.events.size(), 1)


func test_a_button_in_the_game_can_be_pressed_while_paused():
	var button = add("Button", {position = Vector2(20, 20), size = Vector2(10, 10)})
	button.process_mode = PROCESS_MODE_ALWAYS
	watch_signals(button)
	get_tree().paused = true
	click(Vector2(96, 96))
	assert_signal_emit_count(button, "pressed", 1)


func test_a_bad_resolution_gets_one_warning():
	for resolution in [Vector2i.ZERO, Vector2i(-5, 9), Vector2i(1 << 30, 1)]:
		crisp.resolution = resolution
		await wait_physics_frames(2)
		assert_eq(viewport.size, Vector2i(322, 182))
	assert_warned_once(["CrispPixelView", "resolution", "Set it"])


func test_a_missing_viewport_gets_one_warning_and_the_next_is_taken_on():
	viewport.free()
	await wait_physics_frames(3)
	click(Vector2(9, 9))
	assert_warned_once(["CrispPixelView", "SubViewport", "Add one"])
	assert_eq(add("SubViewport", {}, crisp).size, Vector2i(130, 130))


func test_a_viewport_that_leaves_is_an_ordinary_one_again():
	await start_locked()
	viewport.reparent(self)
	crisp.free()
	await wait_physics_frames(2)
	assert_eq(camera.get_view_rect().size, Vector2(130, 130))


func test_its_own_nodes_are_not_listed_or_duplicated():
	assert_eq(crisp.get_children(), [viewport])
	assert_eq(autofree(crisp.duplicate()).get_child_count(true), 1)
