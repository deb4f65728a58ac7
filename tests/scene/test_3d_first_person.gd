extends "res://support/hero_stage_3d.gd"

const FIRST_PERSON = {distance = 0, min_distance = 0, pitch = 0, mouse_look = 1}


class Bob:
	extends CustomLean3D
	var answer = Vector3(0, 0.1, 0)

	func _get_lean(_delta):
		return answer


func variants():
	return ["plain", "interpolated"]


func look(properties = {}):
	await start(FIRST_PERSON.merged(properties, true), "OrbitingCamera3D")


func send(kind, properties):
	var event = ClassDB.instantiate(kind)
	for property in properties:
		event.set(property, properties[property])
	viewport.push_input(event)


func test_the_view_is_at_the_eyes_through_a_run_and_a_jump(_variant):
	add_wall(Vector3(1, 1, -8), Vector3(1, 9, 40))
	await look({shoulder_offset = 0.5})
	player.walk = Vector3(1, 0, -6)
	player.jump()
	for i in 70:
		await film(1)
		assert_almost_eq(arm(), Vector3(0, 0.8, 0), 1e-3)


func test_the_wheel_goes_to_first_person_and_back_without_a_pop(_variant):
	await look({distance = 4, pitch = 20, shoulder_offset = 0.5})
	player.walk.z = -2
	for row in [[MOUSE_BUTTON_WHEEL_UP, 0.0], [MOUSE_BUTTON_WHEEL_DOWN, 4.0]]:
		var roll = func(i):
			if i % 4 == 0 and i < 48:
				send("InputEventMouseButton", {button_index = row[0], pressed = true})
		assert_lt(largest_step(await film(140, roll)), 0.25)
		assert_almost_eq(camera.distance, row[1], row[1] / 5)


func test_the_body_turns_within_the_limits_and_the_view_rolls():
	await look({turn_target = true, min_yaw = -40, max_yaw = 30, view_roll = 10})
	for row in [[-100, 15.0], [-2000, 30.0], [9000, -40.0]]:
		send("InputEventMouseMotion", {relative = Vector2(row[0], 0)})
		await film(1)
		assert_almost_eq(camera.yaw, row[1], 1e-4)
		assert_almost_eq(player.rotation_degrees.y, row[1], 1e-3)
		assert_almost_eq(rad_to_deg(picture().basis.get_euler().z), 10.0, 1e-3)


func test_a_scope_slows_the_look():
	await look()
	camera.fov = 20
	await film(2)
	send("InputEventMouseMotion", {relative = Vector2(-100, 0)})
	assert_almost_eq(camera.yaw, 4.0, 1e-4)


func test_a_shake_and_recoil_turn_the_view_and_leave_the_aim(_variant):
	await look()
	var mark = camera.get_crosshair_point()
	camera.shake(1.0)
	var pictures = await film(20)
	assert_gt(largest_turn(pictures), 0.5)
	assert_lt(largest_step(pictures), 1e-3)
	assert_almost_eq(camera.get_crosshair_point(), mark, 1.0)
	await film(60)
	for degrees in [5, Vector2(0, 5)]:
		camera.kick_turn(degrees)
		var pitches = (await film(30)).map(func(it): return rad_to_deg(it.basis.get_euler().x))
		assert_almost_eq(pitches.max(), 5.0, 0.1)
		assert_almost_eq(pitches[-1], 0.0, 1e-4)


func test_the_crosshair_looks_past_the_hero():
	add_wall(Vector3(0, 0, -10.5), Vector3(20, 20, 1))
	for distance in [0, 4]:
		await look({distance = distance})
		assert_almost_eq(camera.get_crosshair_point().z, -10.0, 1e-3)
		camera.free()


func test_a_finger_turns_and_two_zoom():
	await look({distance = 4, min_distance = 1})
	send("InputEventScreenTouch", {pressed = true, position = Vector2(400, 300)})
	send("InputEventScreenDrag", {position = Vector2(300, 300)})
	send("InputEventMouseMotion", {relative = Vector2(-100, 0), device = -1})
	assert_almost_eq(camera.yaw, 15.0, 1e-4)
	send("InputEventScreenTouch", {index = 1, pressed = true, position = Vector2(400, 300)})
	send("InputEventScreenDrag", {index = 1, position = Vector2(500, 300)})
	await film(90)
	assert_almost_eq(Vector2(camera.yaw, camera.distance), Vector2(15, 2), 1e-3)


func test_the_game_binds_buttons_actions_and_a_stick():
	await look({distance = 4, mouse_look = 2, drag_buttons = 4, zoom_out = &"ui_page_down"})
	for mask in [MOUSE_BUTTON_MASK_RIGHT, MOUSE_BUTTON_MASK_MIDDLE]:
		send("InputEventMouseMotion", {relative = Vector2(-100, 0), button_mask = mask})
	assert_almost_eq(camera.yaw, 15.0, 1e-4)
	Input.action_press("ui_page_down")
	camera.orbit_vector = Vector2(0.1, 0)
	await wait_process_frames(30)
	Input.action_release("ui_page_down")
	assert_almost_eq(camera.yaw, 6.0, 1e-3)
	assert_gt(camera.distance, 5.0)
	camera.orbit_rate = 10
	camera.orbit_vector = Vector2.ZERO
	await wait_process_frames(90)
	assert_almost_eq(camera.yaw, 6.0 - 1.65, 0.1)


func test_the_wheel_zooms_an_orthogonal_view():
	await start(ORTHOGONAL, "OrbitingCamera3D")
	send("InputEventMouseButton", {button_index = MOUSE_BUTTON_WHEEL_DOWN, pressed = true})
	await film(90)
	assert_almost_eq(camera.size, 8 * 1.15, 1e-3)
	assert_eq(camera.base_size, 8.0)


func test_a_script_lean_moves_the_eyes_and_any_other_camera(_variant):
	for kind in CAMERAS_3D:
		await start(FIRST_PERSON if "Orbit" in kind else {}, kind)
		var rest = await picture_after(10)
		var bob = add(Bob.new(), {}, camera)
		assert_almost_eq((await picture_after(120)).origin, rest.origin + bob.answer, 1e-3, kind)
		bob.answer = NAN
		await film(3)
		assert_warned_once(["CustomLean3D", "_get_lean"])
		camera.free()
