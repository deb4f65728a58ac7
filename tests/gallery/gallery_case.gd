extends "res://runner/test_case.gd"
## The base of the gallery's tests: a pilot to play with, and a record of each drawn frame.

const Pilot = preload("res://tour/pilot.gd")
## In the order of the menu.
const GAMES = [
	"dungeon",
	"platformer",
	"metroidvania",
	"twin_stick",
	"co_op",
	"auto_scroller",
	"map",
	"tank",
	"driving",
	"third_person",
	"isometric",
	"duel",
	"range",
	"house",
	"strategy",
	"race",
	"rally",
]

var pilot
var game
var hero
## What each frame showed, and where the hero was, since the last `forget()`.
var views = []
var places = []


func before_each():
	pilot = add_child_autofree(Pilot.new())
	get_tree().physics_frame.connect(_note_frame)


func after_each():
	get_tree().physics_frame.disconnect(_note_frame)
	get_tree().unload_current_scene()


func open(folder):
	await pilot.open(folder)
	game = pilot.game
	hero = pilot.hero
	await pilot.wait(0.1)
	forget()


func forget():
	views.clear()
	places.clear()


func hud_text(label):
	return game.get_node("Hud/Frame/" + label).text


## Goes through the input map, unlike the pilot, which names actions.
func press_key(keycode):
	var event = InputEventKey.new()
	event.physical_keycode = keycode
	event.keycode = keycode
	await _press(event)


func press_button(button):
	var event = InputEventJoypadButton.new()
	event.button_index = button
	await _press(event)


func move_mouse(to):
	var event = InputEventMouseMotion.new()
	event.position = get_viewport().get_screen_transform() * to
	event.global_position = event.position
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func set_mouse_button(button, at, is_pressed):
	var event = InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_pressed
	event.position = get_viewport().get_screen_transform() * at
	event.global_position = event.position
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func click(at, button = MOUSE_BUTTON_LEFT):
	move_mouse(at)
	for is_pressed in [true, false]:
		set_mouse_button(button, at, is_pressed)
		await wait_physics_frames(2)


## The box round every place where the middle of the view has been.
func travel():
	var box = Rect2(views[0].get_center(), Vector2.ZERO)
	for view in views:
		box = box.expand(view.get_center())
	return box


## The furthest that a corner of the view moved between two frames.
func largest_step():
	var largest = 0.0
	for i in range(1, views.size()):
		largest = maxf(largest, views[i].position.distance_to(views[i - 1].position))
		largest = maxf(largest, views[i].end.distance_to(views[i - 1].end))
	return largest


## How often the view changed direction sideways.
func reversals():
	var steps = range(1, views.size()).map(
		func(i): return views[i].position.x - views[i - 1].position.x
	)
	return range(1, steps.size()).filter(func(i): return steps[i] * steps[i - 1] < 0.0).size()


func assert_hero_always_shown():
	var misses = range(views.size()).filter(func(i): return not views[i].has_point(places[i]))
	assert_gt(views.size(), 0)
	assert_eq(misses.size(), 0, "frames without the hero")


func assert_always_inside(area):
	var outside = views.filter(func(view): return not area.grow(0.01).encloses(view))
	assert_gt(views.size(), 0)
	assert_eq(outside.slice(0, 1), [], "a view outside %s" % area)


func tiles_area():
	var cells = game.get_node("Tiles").get_used_rect()
	return Rect2(cells.position * 16, cells.size * 16)


func _press(event):
	for is_pressed in [true, false]:
		event = event.duplicate()
		event.pressed = is_pressed
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		await wait_physics_frames(2)


func _note_frame():
	if is_instance_valid(game):
		views.append(pilot.view())
	if is_instance_valid(hero):
		places.append(hero.global_position)
