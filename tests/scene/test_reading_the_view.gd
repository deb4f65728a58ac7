extends "res://support/stage.gd"
## What a game's scripts can learn of the view, and what the camera learns of the mouse.


func before_each():
	move_window_mouse(Vector2.ZERO)


func after_each():
	move_window_mouse(Vector2.ZERO)


func move_window_mouse(position):
	var motion = InputEventMouseMotion.new()
	motion.position = get_tree().root.get_screen_transform() * position
	motion.global_position = motion.position
	Input.parse_input_event(motion)
	Input.flush_buffered_events()


func test_view_updated_comes_once_a_frame_with_the_final_view(_variant):
	await start("TrackingCamera2D")
	var seen = []
	camera.view_updated.connect(func(): seen.append(camera.get_view_rect()))
	create_tween().tween_property(camera, "zoom", Vector2(2, 2), 0.3)
	player.velocity.x = 60
	camera.shake(1.0)
	for i in 20:
		get_tree().paused = i > 15
		await wait_process_frames(1)
		assert_eq(seen.size(), i + 1)
		assert_eq(seen[-1], view())


func test_a_handler_of_view_updated_may_remove_the_level():
	await start_locked()
	camera.view_updated.connect(level.queue_free)
	await wait_physics_frames(3)
	assert_false(is_instance_valid(camera))
	assert_eq(autofree(TrackingCamera2D.new()).get_view_rect(), Rect2())


func test_the_engines_getters_agree_with_the_picture(_variant):
	var turning = {ignore_rotation = false, rotation_smoothing_enabled = true, shake_roll = 5}
	await start("TrackingCamera2D", turning)
	camera.rotation = 1.0
	player.velocity.x = 60
	for i in 20:
		await wait_process_frames(1)
		assert_almost_eq(
			camera.get_screen_rotation(), -viewport.canvas_transform.get_rotation(), 1e-4
		)
		assert_almost_eq(camera.get_screen_center_position(), centre(), 0.001)
		assert_almost_eq(camera.get_target_position() + camera.offset, centre(), 0.001)
		camera.shake(0.1)
	assert_eq(camera.rotation, 1.0)


func test_aim_waits_for_a_cursor_and_else_takes_the_windows():
	await start("AimCamera2D", {follow_rate = 0})
	assert_eq(await centre_after(2), Vector2.ZERO)
	move_window_mouse(get_tree().root.get_visible_rect().size * Vector2(0.75, 0.5))
	assert_almost_eq(await centre_after(2), Vector2(14.4, 0), 0.01)
	move_mouse(Vector2(64, 96))
	assert_almost_eq(await centre_after(2), Vector2(0, 14.4), 0.01)


func test_aim_in_a_container_stays_where_the_cursor_left_the_window():
	var container = add("SubViewportContainer", {position = Vector2(10, 0)}, self)
	viewport.reparent(container)
	container.scale = Vector2(0.25, 0.25)
	await start("AimCamera2D", {follow_rate = 0})
	for pair in [
		[Vector2(34, 16), Vector2(14.4, 0)],
		[Vector2(5000, 16), Vector2(28.8, 0)],
		[Vector2(-900, 4000), Vector2(28.8, 0)],
		[Vector2(26, 8), Vector2(0, -14.4)],
	]:
		move_window_mouse(pair[0])
		assert_almost_eq(await centre_after(2), pair[1], 0.01)


func test_the_view_rect_is_right_before_the_first_frame(_variant):
	player.position.x = 5000
	add_camera("TrackingCamera2D", {})
	assert_eq(camera.get_view_rect(), Rect2(4936, -64, 128, 128))
