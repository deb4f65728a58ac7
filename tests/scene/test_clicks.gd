extends "res://support/stage.gd"
## A Control as `bounds` covers the whole level, and must leave its clicks alone.


class Game:
	extends Node
	var clicks = 0

	func _unhandled_input(event):
		clicks += int(event is InputEventMouseButton and event.pressed)


func click():
	for is_pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = Vector2(64, 64)
		event.pressed = is_pressed
		viewport.push_input(event, true)


func add_box(kind):
	return add(kind, {position = Vector2(-500, -500), size = Vector2(1000, 1000)})


func test_the_game_gets_its_clicks():
	for kind in ["ReferenceRect", "Control", "ColorRect"]:
		var game = add(Game.new())
		await start_locked({bounds = add_box(kind)})
		click()
		assert_eq(game.clicks, 1, kind)
		camera.free()


func test_a_button_in_the_level_can_be_pressed():
	var button = add_box("Button")
	watch_signals(button)
	await start_locked({bounds = add_box("ReferenceRect")})
	move_mouse(Vector2(64, 64))
	click()
	assert_signal_emit_count(button, "button_down", 1)


func test_a_game_that_listens_to_its_bounds_still_hears_them():
	var box = add_box("ReferenceRect")
	watch_signals(box)
	await start_locked({bounds = box})
	click()
	assert_signal_emit_count(box, "gui_input", 2)
