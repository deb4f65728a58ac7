extends "res://gallery_tests/gallery_case.gd"

const MIDDLE = Vector2(160, 90)


func before_each():
	super()
	await open("map")
	move_mouse(MIDDLE)


func test_a_drag_takes_the_view_and_a_button_gives_it_back():
	assert_eq(hud_text("Title"), "Following: Ship")
	await _drag(MIDDLE, Vector2(150, 80))
	var held = _under(Vector2(200, 130))
	await _drag(Vector2(200, 130), Vector2(40, 30))
	assert_almost_eq(_under(Vector2(40, 30)), held, 0.5)
	assert_eq(hud_text("Title"), "Browsing")
	forget()
	await click(_button("Ship"))
	await pilot.wait(1.0)
	assert_eq(hud_text("Title"), "Following: Ship")
	assert_almost_eq(pilot.view().get_center(), game.get_node("Route/Ship").position, 8.0)
	assert_lt(largest_step(), 20.0, "it glides")


func test_the_wheel_zooms_about_the_cursor():
	await _drag(MIDDLE, Vector2(150, 80))
	var held = _under(Vector2(60, 130))
	for notch in 3:
		await click(Vector2(60, 130), MOUSE_BUTTON_WHEEL_UP)
	await pilot.wait(0.7)
	assert_almost_eq(pilot.view().size.x, 320.0 / pow(1.2, 3), 0.1)
	assert_almost_eq(_under(Vector2(60, 130)), held, 0.5)


func test_panning_and_zooming_out_never_show_the_outside():
	await pilot.hold("move", Vector2(-1, -1), 1.8)
	assert_almost_eq(pilot.view().position, Vector2.ZERO, 0.01)
	for press in 4:
		await press_key(KEY_Q)
	await pilot.wait(0.8)
	assert_almost_eq(pilot.view().size, tiles_area().size, 1.0)
	assert_always_inside(tiles_area())


func test_the_screen_edge_pans_except_under_the_panel():
	move_mouse(Vector2(319, 20))
	await pilot.wait(0.2)
	assert_eq(hud_text("Title"), "Following: Ship")
	move_mouse(Vector2(319, 130))
	await pilot.wait(0.3)
	assert_eq(hud_text("Title"), "Browsing")
	assert_gt(travel().size.x, 40.0)


func test_no_drag_or_wheel_leaks_through_the_panel():
	var rim = game.get_node("Interface/Panel").position + Vector2(1, 30)
	for place in [rim, _button("Midway")]:
		await click(place, MOUSE_BUTTON_WHEEL_UP)
		await _drag(place, MIDDLE)
	assert_eq(hud_text("Title"), "Following: Ship")
	assert_almost_eq(pilot.view().size.x, 320.0, 0.01)


func test_keys_and_a_gamepad_press_the_buttons():
	await press_key(KEY_3)
	await press_button(JOY_BUTTON_RIGHT_SHOULDER)
	await pilot.wait(1.3)
	assert_almost_eq(pilot.view().get_center(), game.get_node("Saltby").position, 1.0)
	assert_almost_eq(pilot.view().size.x, 320.0 / 1.5, 0.1)
	await press_button(JOY_BUTTON_A)
	assert_eq(hud_text("Title"), "Following: Ship")


func test_zooming_by_key_does_not_stop_a_pan():
	pilot.tilt("move", Vector2.DOWN)
	await press_key(KEY_E)
	await pilot.wait(0.1)
	forget()
	await pilot.wait(0.3)
	assert_gt(travel().size.y, 30.0)


func _button(button_name):
	return game.get_node("Interface/Panel/Buttons/" + button_name).get_global_rect().get_center()


func _under(place):
	return get_viewport().canvas_transform.affine_inverse() * place


func _drag(from, to):
	move_mouse(from)
	set_mouse_button(MOUSE_BUTTON_LEFT, from, true)
	for step in 4:
		move_mouse(from.lerp(to, (step + 1) / 4.0))
		await wait_physics_frames(1)
	set_mouse_button(MOUSE_BUTTON_LEFT, to, false)
	await wait_physics_frames(2)
