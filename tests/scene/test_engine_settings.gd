extends "res://support/stage.gd"
## Camera2D's own properties work on every camera.

const PLAIN = {follow_rate = 0, position_smoothing_enabled = false}


func variants():
	return every_camera()


## With the technique switched off, so that only the engine's settings are left.
func start_neutral(kind, properties):
	var off = {
		"RoomCamera2D": {room_size = Vector2.ZERO},
		"LookAheadCamera2D": {lead_distance = 0},
		"AimCamera2D": {use_mouse = false},
	}
	await start(kind, PLAIN.merged(off.get(kind, {})).merged(properties, true))


func test_smoothing_and_drag_margins(variant):
	var smooth = {position_smoothing_enabled = true, position_smoothing_speed = 2.6}
	await start_neutral(variant[0], smooth)
	player.position = Vector2(100, 0)
	assert_eq(first_tick_within(1.0, player.position, await trace(110)), 104)
	camera.position_smoothing_enabled = false
	await wait_physics_frames(35)
	camera.drag_horizontal_enabled = true
	camera.drag_right_margin = 0.5
	player.position.x += 50
	assert_almost_eq((await centre_after(1)).x, 118.0, 0.001)


func test_no_smoothing_speed_or_margin_breaks_a_camera_that_has_no_target(variant):
	await start_neutral(variant[0], {target = null, position_smoothing_enabled = true})
	for is_paused in [false, true]:
		get_tree().paused = is_paused
		for setting in ["position_smoothing_speed", "drag_left_margin", "drag_top_margin"]:
			var usual = camera.get(setting)
			for value in [NAN, INF, 1e30, 500.0]:
				camera.set(setting, value)
				camera.position += Vector2.ONE
				for i in 5:
					camera.force_update_scroll()
				await wait_process_frames(2)
				assert_true(centre().is_finite(), str(setting, " ", value))
				# Godot's interpolation shows the last ticks, whatever has happened since.
				if "smoothing" in setting and value > 60 and variant[1] == "plain":
					assert_almost_eq(centre(), camera.position, 0.001, str(value))
				if is_nan(value):
					assert_eq(camera.get(setting), usual)
				if is_nan(value) and not is_paused:
					assert_warned_once([setting, "NaN"])
			camera.set(setting, usual)


func test_the_view_is_that_of_a_plain_camera_2d(variant):
	player.position = Vector2(40, -25)
	for properties in [
		{zoom = Vector2(2, 3), offset = Vector2(7, -9)},
		{anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT, zoom = Vector2(2, 2)},
		{limit_left = 0, limit_bottom = 10, offset = Vector2(-5, 5)},
		{ignore_rotation = false, rotation = 0.7, offset = Vector2(5, 0)},
		{drag_horizontal_offset = 1.0, drag_right_margin = 0.2, drag_left_margin = 0.4},
	]:
		var placed = {
			position = player.position, process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
		}
		var plain = add("Camera2D", properties.merged(placed))
		await wait_physics_frames(3)
		var expected = viewport.canvas_transform
		var expected_centre = plain.get_screen_center_position()
		plain.free()
		await start_neutral(variant[0], properties)
		assert_true(viewport.canvas_transform.is_equal_approx(expected), str(properties))
		assert_almost_eq(camera.get_screen_center_position(), expected_centre, 0.001)
		camera.free()


func test_with_limit_smoothed_a_new_limit_eases_the_view_as_in_godot(variant):
	var smooth = {position_smoothing_enabled = true, position_smoothing_speed = 2.6}
	await start_neutral(variant[0], smooth.merged({limit_smoothed = true}))
	await get_tree().process_frame
	camera.limit_left = 36
	var centres = [Vector2.ZERO] + await trace(20)
	assert_between(largest_step(centres), 4.0, 4.34)
	assert_almost_eq(camera.get_screen_center_position(), centre(), 0.01)
	assert_almost_eq((await centre_after(300)).x, 100.0, 0.001)
	assert_eq(camera.offset, Vector2.ZERO)
