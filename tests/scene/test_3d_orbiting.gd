extends "res://support/stage_3d.gd"

const PIVOT = Vector3(0, 1.5, 0)


func start_orbit(properties = {}):
	await start({pitch = 0}.merged(properties, true), "OrbitingCamera3D")


func move_mouse(by, buttons = 0):
	var motion = InputEventMouseMotion.new()
	motion.relative = by
	motion.button_mask = buttons
	viewport.push_input(motion, true)


func roll_wheel(button, notches):
	var wheel = InputEventMouseButton.new()
	wheel.button_index = button
	wheel.pressed = true
	for i in notches:
		viewport.push_input(wheel, true)


func tilt_stick(axis, value):
	var stick = InputEventJoypadMotion.new()
	stick.axis = axis
	stick.axis_value = value
	Input.parse_input_event(stick)
	Input.flush_buffered_events()
	viewport.push_input(stick, true)


func test_a_write_to_yaw_pitch_or_distance_shows_in_full_on_the_next_frame(_variant):
	await start_orbit({half_life = 1})
	assert_almost_eq(picture().origin, PIVOT + Vector3(0, 0, 4), 1e-4)
	for row in [
		["yaw", 90, Vector3(4, 0, 0)],
		["distance", 20, Vector3(20, 0, 0)],
		["pitch", 30, Vector3(20 * cos(PI / 6), 10, 0)],
	]:
		camera.set(row[0], row[1])
		assert_almost_eq((await picture_after(1)).origin, PIVOT + row[2], 1e-4)
		assert_looks_at(PIVOT)


func test_only_the_pivot_is_eased():
	await start_orbit({half_life = 0.5})
	player.position.x = 4
	await wait_physics_frames(30)
	assert_almost_eq(picture().origin, PIVOT + Vector3(2, 0, 4), 1e-3)
	assert_almost_eq(picture().basis.z, Vector3.BACK, 1e-5)


func test_the_mouse_turns_it_at_once_within_the_pitch_limits(_variant):
	await start_orbit({mouse_sensitivity = 0.5})
	move_mouse(Vector2(180, 0))
	assert_almost_eq((await picture_after(1)).origin, PIVOT + Vector3(-4, 0, 0), 1e-4)
	for row in [[9000, 80.0], [-20, 70.0], [-9000, -60.0]]:
		move_mouse(Vector2(0, row[0]))
		assert_almost_eq(rad_to_deg(asin((await picture_after(1)).basis.z.y)), row[1], 1e-3)
	camera.invert_x = true
	camera.invert_y = true
	await film(1)
	move_mouse(Vector2(20, -20))
	assert_eq([camera.yaw, camera.pitch], [-80.0, -50.0])


func test_the_mouse_is_ignored_when_it_should_be():
	for row in [
		[{mouse_look = OrbitingCamera3D.MOUSE_LOOK_OFF}, MOUSE_BUTTON_MASK_RIGHT, 0.0],
		[{mouse_look = OrbitingCamera3D.MOUSE_LOOK_DRAG}, 0, 0.0],
		[{mouse_look = OrbitingCamera3D.MOUSE_LOOK_DRAG}, MOUSE_BUTTON_MASK_RIGHT, -15.0],
		[{input_enabled = false}, 0, 0.0],
		[{process_mode = PROCESS_MODE_DISABLED}, 0, 0.0],
	]:
		await start_orbit(row[0])
		move_mouse(Vector2(100, 0), row[1])
		assert_eq(camera.yaw, row[2], str(row))
		camera.free()
	await start_orbit()
	add("Camera3D", {current = true})
	move_mouse(Vector2(100, 0))
	assert_eq(camera.yaw, 0.0, "not current")


func test_a_script_with_its_own_input_and_a_copy_both_keep_the_mouse():
	var script = GDScript.new()
	script.source_code = "extends OrbitingCamera3D\nfunc _unhandled_input(_event): pass"
	script.reload()
	await start({}, script.new())
	camera = add(camera.duplicate(), {current = true})
	await film(1)
	move_mouse(Vector2(100, 0))
	assert_eq(camera.yaw, -15.0)
	assert_eq([camera.get_child_count(), camera.get_child_count(true)], [0, 1])


func test_the_right_stick_actions_and_a_script_all_turn_it_at_the_stick_speed():
	for row in [
		[{}, func(tilt): tilt_stick(JOY_AXIS_RIGHT_X, tilt)],
		[{orbit_right = &"ui_select"}, func(tilt): Input.action_press("ui_select", tilt)],
		# A script's vector has no dead zone.
		[{}, func(tilt): camera.orbit_vector.x = maxf(tilt - 0.2, 0) / 0.8],
	]:
		await start_orbit(row[0])
		for step in [[0.15, 0.0], [1.0, -30.0], [0.6, -45.0], [0.0, -45.0]]:
			row[1].call(step[0])
			await film(10)
			assert_almost_eq(camera.yaw, step[1], 1e-3, str(row[0]))
		camera.free()
	Input.action_release("ui_select")


func test_the_wheel_eases_the_distance_between_its_limits():
	await start_orbit()
	roll_wheel(MOUSE_BUTTON_WHEEL_DOWN, 1)
	assert_between((await picture_after(1)).origin.z, 4.01, 4.2)
	assert_almost_eq((await picture_after(60)).origin.z, 4.6, 1e-3)
	for row in [[MOUSE_BUTTON_WHEEL_DOWN, 10.0], [MOUSE_BUTTON_WHEEL_UP, 1.5]]:
		roll_wheel(row[0], 40)
		assert_almost_eq((await picture_after(60)).origin.z, row[1], 1e-3)


func test_the_shoulder_starts_in_place_and_swaps_gently(_variant):
	await start_orbit({shoulder_offset = 0.6, yaw = 90})
	assert_almost_eq(picture().origin, PIVOT + Vector3(4, 0, -0.6), 1e-4)
	camera.swap_shoulder()
	assert_lt(largest_step([picture()] + await film(60)), 0.2)
	assert_almost_eq(picture().origin, PIVOT + Vector3(4, 0, 0.6), 1e-3)


func test_recentring_goes_the_short_way_after_its_delay_and_yields_to_the_player():
	player.rotation_degrees.y = -170
	await start_orbit({yaw = 170, auto_recenter = true, recenter_delay = 0.5, recenter_rate = 10})
	await film(20)
	assert_eq(camera.yaw, 170.0)
	await film(70)
	assert_almost_eq(camera.yaw, 190.0, 0.01)
	camera.auto_recenter = false
	player.rotation.y = 0
	camera.recenter()
	await film(5)
	assert_between(camera.yaw, 250, 330)
	move_mouse(Vector2.ONE)
	var yaw = camera.yaw
	await film(5)
	assert_eq(camera.yaw, yaw)


func test_the_move_basis_is_level_and_follows_yaw_and_up():
	await start_orbit({pitch = 70})
	camera.yaw = 90
	camera.shake(1)
	assert_almost_eq(camera.get_move_basis() * Vector3.FORWARD, Vector3.LEFT, 1e-6)
	assert_almost_eq(camera.get_move_basis().y, Vector3.UP, 1e-6)
	camera.up_direction = Vector3.BACK
	await film(20)
	assert_almost_eq(camera.get_move_basis().y, Vector3.BACK, 1e-5)
	assert_almost_eq(camera.get_move_basis().x, picture().basis.x, 1e-5)


func test_straight_down_is_a_view_like_any_other():
	await start_orbit({max_pitch = 90, pitch = 80})
	assert_lt(largest_turn(await film(20, func(_i): camera.pitch += 1)), 1.01)
	assert_almost_eq(picture().basis.y, Vector3.FORWARD, 1e-5)


func test_a_paused_game_can_turn_it_for_a_photo(_variant):
	await start_orbit()
	get_tree().paused = true
	camera.yaw = 180
	assert_almost_eq((await picture_after(1)).origin, PIVOT + Vector3(0, 0, -4), 1e-4)


func test_each_bad_setting_warns_once_and_the_view_stays_whole():
	for row in [
		["yaw", NAN],
		["pitch", INF],
		["distance", -3],
		["min_pitch", 85],
		["max_pitch", 400],
		["min_distance", 50],
		["shoulder_offset", NAN],
		["orbit_left", &"nothing"],
	]:
		await start_orbit({row[0]: row[1]})
		move_mouse(Vector2(5, 5))
		assert_true((await picture_after(3)).is_finite(), row[0])
		assert_warned_once(["OrbitingCamera3D", row[0]])
		camera.free()
