extends "res://gallery_tests/gallery_case.gd"

const OFFSET = Vector3(0, 2.5, 6)

var cube
var camera


func before_each():
	super()
	await open("tank")
	cube = game.get_node("Cube")
	camera = get_viewport().get_camera_3d()


func test_the_camera_trails_a_drive_and_settles_behind_a_turn():
	await pilot.hold("move", Vector2.UP, 1.0)
	assert_almost_eq(cube.position.z, -7.0, 0.2)
	assert_between(_gap(), 1.5, 2.0)
	await pilot.hold("move", Vector2.LEFT, 0.15)
	await pilot.wait(2.0)
	assert_almost_eq(cube.rotation.y, 0.33, 0.05)
	assert_lt(_gap(), 0.01)
	var looked_at = cube.position + Vector3(0, 0.5, 0)
	assert_almost_eq(camera.unproject_position(looked_at), Vector2(160, 90), 0.5)


func test_keys_and_shoulder_buttons_change_the_half_life():
	await press_key(KEY_E)
	await press_button(JOY_BUTTON_RIGHT_SHOULDER)
	assert_eq(hud_text("Title"), "half_life 0.30 s")
	for i in 3:
		await press_key(KEY_Q)
		await press_button(JOY_BUTTON_LEFT_SHOULDER)
	assert_eq(hud_text("Title"), "half_life 0.00 s")
	await pilot.hold("move", Vector2.UP, 1.0)
	assert_lt(_gap(), 0.15)


func test_r_and_the_a_button_snap():
	for press in [press_key.bind(KEY_R), press_button.bind(JOY_BUTTON_A)]:
		await pilot.hold("move", Vector2.UP, 0.7)
		assert_gt(_gap(), 1.0)
		await press.call()
		assert_lt(_gap(), 0.01)


func test_the_on_screen_pad_drives_and_tunes():
	await _touch("Forward", 1.0)
	assert_almost_eq(cube.position.z, -7.0, 0.2)
	await _touch("Snap", 0.05)
	assert_lt(_gap(), 0.01)
	await _touch("Back", 0.5)
	assert_almost_eq(cube.position.z, -3.5, 0.3)
	await _touch("Left", 0.5)
	assert_almost_eq(cube.rotation.y, 1.1, 0.1)
	await _touch("Right", 0.5)
	assert_almost_eq(cube.rotation.y, 0.0, 0.1)
	await _touch("More", 0.05)
	assert_eq(hud_text("Title"), "half_life 0.24 s")
	await _touch("Less", 0.05)
	assert_eq(hud_text("Title"), "half_life 0.18 s")


func test_backing_up_to_a_block_keeps_the_camera_in_front_of_it():
	var face = game.get_node("Yard/Block12").position.z - 2.0
	pilot.tilt("move", Vector2.DOWN)
	var furthest = 0.0
	for i in 240:
		await wait_physics_frames(1)
		furthest = maxf(furthest, camera.get_camera_transform().origin.z)
	assert_gt(cube.position.z, face - 1.0)
	assert_lt(furthest, face)


## From where the picture is taken to where the camera would rest.
func _gap():
	return camera.get_camera_transform().origin.distance_to(cube.transform * OFFSET)


func _touch(button, seconds):
	var touch = InputEventScreenTouch.new()
	touch.position = game.get_node("Pad/" + button).transform * Vector2(9, 9)
	touch.pressed = true
	get_viewport().push_input(touch, true)
	await pilot.wait(seconds)
	touch.pressed = false
	get_viewport().push_input(touch, true)
	await wait_physics_frames(1)
