extends "res://support/stage_3d.gd"
## Gamepads, the game's interface, lenses and servers, as they really behave.


func after_each():
	super()
	for pad in 2:
		tilt(pad, 0.0)


func tilt(pad, value):
	var event = InputEventJoypadMotion.new()
	event.device = pad
	event.axis = JOY_AXIS_RIGHT_X
	event.axis_value = value
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	viewport.push_input(event)


func turn_in(frames):
	var before = camera.yaw
	await wait_process_frames(frames)
	return before - camera.yaw


func test_a_drifting_gamepad_does_not_stop_a_held_stick():
	await start({}, "OrbitingCamera3D")
	tilt(0, 1.0)
	tilt(1, 0.05)
	await wait_process_frames(1)
	assert_almost_eq(await turn_in(20), 60.0, 0.1)


func test_a_stick_that_is_held_as_a_pause_ends_turns_the_camera():
	await start({}, "OrbitingCamera3D")
	get_tree().paused = true
	tilt(0, 1.0)
	await wait_process_frames(3)
	get_tree().paused = false
	await wait_process_frames(1)
	assert_almost_eq(await turn_in(20), 60.0, 0.1)


func test_a_text_field_has_the_keys():
	await start({orbit_right = &"ui_right"}, "OrbitingCamera3D")
	var field = add("LineEdit")
	field.grab_focus()
	Input.action_press("ui_right")
	assert_eq(await turn_in(5), 0.0)
	field.release_focus()
	assert_gt(await turn_in(5), 5.0)
	Input.action_release("ui_right")


func test_snap_does_not_turn_a_camera_that_the_player_has_aimed():
	await start({auto_recenter = true, recenter_delay = 5}, "OrbitingCamera3D")
	camera.yaw = 70
	camera.snap()
	await wait_process_frames(3)
	assert_eq(camera.yaw, 70.0)


func test_a_correction_does_not_turn_a_velocity_camera(_variant):
	await start({heading = ChaseCamera3D.HEADING_VELOCITY})
	velocity = Vector3(0, 0, -5)
	await wait_physics_frames(40)
	velocity = Vector3.ZERO
	var rest = await picture_after(90)
	await wait_physics_frames(1)
	player.position.z += 0.02
	assert_lt(turn_between(rest.basis, (await picture_after(90)).basis), 1.0)


func test_a_boost_does_not_drop_when_the_game_tweens_the_fov(_variant):
	await start({fov_boost = 20, fov_boost_speed = 5})
	velocity = Vector3(0, 0, -6)
	await wait_process_frames(150)
	var fovs = [camera.fov]
	create_tween().tween_property(camera, "fov", 60.0, 1.0)
	for i in 150:
		await wait_process_frames(1)
		fovs.append(camera.fov)
	assert_lt(range(150).map(func(i): return absf(fovs[i + 1] - fovs[i])).max(), 2.0)
	assert_almost_eq(camera.fov, 80.0, 1.0)


func test_a_blend_to_a_frustum_does_not_pop():
	await start({}, "TrackingCamera3D")
	var lens = {projection = 2, size = 0.05, frustum_offset = Vector2(0.01, 0.01), target = player}
	var other = add("TrackingCamera3D", lens)
	await wait_process_frames(2)
	var place = func():
		var shown = viewport.get_camera_3d()
		var clip = shown.get_camera_projection() * Vector4(3, 2, -12, 1)
		return Vector2(clip.x, clip.y) / clip.w
	var places = [place.call()]
	other.activate(1.0)
	for i in 65:
		await wait_process_frames(1)
		places.append(place.call())
	assert_lt(range(65).map(func(i): return places[i].distance_to(places[i + 1])).max(), 0.02)
	assert_eq([other.frustum_offset, other.size], [Vector2(0.01, 0.01), Vector2(0.05, 0).x])
