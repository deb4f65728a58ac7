extends "res://support/stage.gd"


func before_each():
	viewport.size = Vector2i(320, 180)
	await start("BrowseCamera2D", {target = null, position = Vector2(500, 300)})


func after_each():
	Input.action_release("ui_right")


func send(event, properties):
	for property in properties:
		event.set(property, properties[property])
	viewport.push_input(event, true)


func press(button, position, pressed = true):
	send(
		InputEventMouseButton.new(), {button_index = button, position = position, pressed = pressed}
	)


func under(point):
	return viewport.canvas_transform.affine_inverse() * point


func test_a_drag_keeps_the_map_under_the_cursor(_variant):
	camera.zoom = Vector2(2, 2)
	await wait_process_frames(1)
	var held = under(Vector2(100, 100))
	press(MOUSE_BUTTON_MIDDLE, Vector2(100, 100))
	for to in [Vector2(130, 90), Vector2(318, 20)]:
		move_mouse(to)
		await wait_process_frames(1)
		assert_almost_eq(under(to), held, 0.001)
	press(MOUSE_BUTTON_MIDDLE, Vector2(318, 20), false)
	move_mouse(Vector2(50, 50))
	assert_eq(largest_step(await drawn_frames(3)), 0.0)


func test_the_point_under_the_cursor_stays_all_through_an_eased_zoom(_variant):
	camera.ignore_rotation = false
	camera.rotation = 0.5
	await wait_process_frames(1)
	var cursor = Vector2(40, 150)
	var held = under(cursor)
	for row in [[MOUSE_BUTTON_WHEEL_UP, 20, 4.0], [MOUSE_BUTTON_WHEEL_DOWN, 2, 4 / 1.44]]:
		for i in row[1]:
			press(row[0], cursor)
		var before = camera.zoom.x
		await wait_process_frames(1)
		assert_between(absf(camera.zoom.x - before), 0.01, 0.4)
		for i in 70:
			await wait_process_frames(1)
			assert_almost_eq(viewport.canvas_transform * held, cursor, 0.01)
		assert_almost_eq(camera.zoom.x, row[2], 0.001)
	assert_eq(camera.base_zoom, Vector2.ONE)


func test_two_fingers_hold_the_map_between_them():
	var fingers = [Vector2(100, 90), Vector2(140, 90)]
	var held = fingers.map(under)
	for i in 2:
		send(InputEventScreenTouch.new(), {index = i, position = fingers[i], pressed = true})
	fingers = [Vector2(90, 60), Vector2(190, 60)]
	for i in 2:
		send(InputEventScreenDrag.new(), {index = i, position = fingers[i]})
	await wait_process_frames(1)
	for i in 2:
		assert_almost_eq(under(fingers[i]), held[i], 0.001)


func test_keys_and_edges_pan_in_real_time():
	Engine.time_scale = 0.0
	Input.action_press("ui_right")
	await wait_process_frames(2)
	var centres = await drawn_frames(10)
	assert_almost_eq(centres[-1] - centres[0], Vector2(45, 0), 0.01)
	Input.action_release("ui_right")
	move_mouse(Vector2(100, 1))
	centres = await drawn_frames(10)
	assert_almost_eq(centres[-1] - centres[0], Vector2(0, -45), 0.01)
	viewport.propagate_notification(NOTIFICATION_WM_MOUSE_EXIT)
	assert_eq(largest_step(await drawn_frames(3)), 0.0)


func test_input_that_the_interface_handles_is_left_alone():
	var layer = add("CanvasLayer")
	add("Panel", {size = Vector2(100, 180), mouse_force_pass_scroll_events = false}, layer)
	viewport.notification(NOTIFICATION_VP_MOUSE_ENTER)
	move_mouse(Vector2(1, 50))
	for button in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_LEFT]:
		press(button, Vector2(50, 50))
	move_mouse(Vector2(80, 90))
	add("LineEdit", {text = "name"}, layer).grab_focus()
	Input.action_press("ui_right")
	send(InputEventKey.new(), {keycode = KEY_RIGHT, pressed = true})
	await wait_process_frames(5)
	assert_eq(view(), Rect2(340, 210, 320, 180))


func test_edge_scrolling_stops_while_the_cursor_rests_on_a_side_panel():
	add("Panel", {size = Vector2(40, 100)}, add("CanvasLayer"))
	viewport.notification(NOTIFICATION_VP_MOUSE_ENTER)
	for row in [[Vector2(1, 150), true], [Vector2(1, 50), false], [Vector2(1, 150), true]]:
		move_mouse(row[0])
		await wait_process_frames(20)
		assert_eq(largest_step(await drawn_frames(3)) > 0.0, row[1], str(row[0]))


func test_bounds_hold_a_drag_and_a_zoom_with_no_wind_up(_variant):
	var box = add("ReferenceRect", {size = Vector2(800, 450)})
	camera.bounds = box
	camera.snap()
	press(MOUSE_BUTTON_LEFT, Vector2(100, 100))
	for row in [[3000, 160.0], [2990, 170.0]]:
		move_mouse(Vector2(row[0], 100))
		await wait_process_frames(1)
		assert_eq(centre().x, row[1])
	for i in 40:
		press(MOUSE_BUTTON_WHEEL_DOWN, Vector2(10, 10))
		await wait_process_frames(2)
		assert_view_inside(box.get_rect())
	assert_almost_eq(view().size.x, 800.0, 0.1)


func test_it_follows_until_the_player_pans_and_glides_back(_variant):
	camera.position = Vector2(70, 0)
	assert_eq(await centre_after(1), Vector2(70, 0))
	camera.target = player
	assert_almost_eq(await centre_after(150), Vector2.ZERO, 0.01)
	press(MOUSE_BUTTON_LEFT, Vector2(100, 100))
	move_mouse(Vector2(300, 100))
	press(MOUSE_BUTTON_LEFT, Vector2(300, 100), false)
	player.velocity.y = 60
	assert_almost_eq(await centre_after(20), Vector2(-200, 0), 0.01)
	assert_true(camera.browsing)
	player.velocity.y = 0
	camera.browsing = false
	assert_lt(largest_step(await drawn_frames(150)), 9.2)
	assert_almost_eq(centre(), player.position, 0.01)


func test_a_key_held_from_the_first_frame_pans_from_the_target(_variant):
	camera.free()
	player.position = Vector2(4000, 900)
	Input.action_press("ui_right")
	await start("BrowseCamera2D")
	assert_true(camera.browsing)
	assert_almost_eq(centre(), Vector2(4010, 900), 10.0)


func test_a_script_with_its_own_input_callbacks_changes_nothing():
	var script = GDScript.new()
	script.source_code = "extends BrowseCamera2D\nfunc _input(_e): pass\n"
	script.source_code += "func _unhandled_input(_e): pass"
	script.reload()
	camera.free()
	await start(script.new(), {target = null, zoom_rate = 0})
	press(MOUSE_BUTTON_WHEEL_UP, Vector2(160, 90))
	await wait_process_frames(1)
	assert_almost_eq(camera.zoom.x, 1.2, 1e-5)
	assert_eq(camera.get_child_count(), 0)


func test_a_zoom_that_the_game_sets_keeps_the_middle():
	move_mouse(Vector2(20, 160))
	camera.browse_zoom = 2.0
	assert_almost_eq(await centre_after(90), Vector2(500, 300), 0.001)
	assert_almost_eq(view().size.x, 160.0, 0.01)
