extends "res://support/stage.gd"

var other


func before_each():
	await start_locked()
	other = add_idle(Vector2(300, 0), {zoom = Vector2(2, 2)})
	watch_signals(other)
	await wait_physics_frames(2)


func add_idle(position, properties = {}):
	return add("TrackingCamera2D", properties.merged({target = add_mover(position)}))


func frames(count):
	var centres = [centre()]
	for i in count:
		await wait_physics_frames(1)
		centres.append(centre())
	return centres


func test_activate_blends_position_and_zoom_with_smoothstep(_variant):
	other.activate(1.0)
	assert_true(other.is_current())
	await frames(15)
	var share = smoothstep(0, 1, 0.25)
	assert_almost_eq(centre().x, 300 * share, 0.01)
	assert_almost_eq(view().size.x, lerpf(128, 64, share), 0.01)
	assert_signal_emit_count(other, "blend_finished", 0)
	await frames(46)
	assert_eq(view(), Rect2(268, -32, 64, 64))
	assert_eq([other.zoom, other.offset], [Vector2(2, 2), Vector2.ZERO])
	assert_signal_emit_count(other, "blend_finished", 1)


func test_a_blend_starts_from_a_plain_camera(_variant):
	var properties = {position = Vector2(0, 200), process_callback = 0, zoom = Vector2(0.5, 0.5)}
	add("Camera2D", properties).make_current()
	await wait_physics_frames(3)
	other.activate(1.0)
	var centres = await frames(1)
	assert_almost_eq(centres[1], Vector2(0, 200), 0.5)
	assert_almost_eq(view().size.x, 256.0, 0.5)


func test_no_frame_jumps_when_interrupted_or_when_the_old_camera_is_freed(_variant):
	var third = add_idle(Vector2(0, 300))
	other.activate(1.0)
	var centres = await frames(30)
	other.free()
	third.activate(1.0)
	centres += await frames(20)
	camera.activate(1.0)
	third.queue_free()
	centres += await frames(70)
	assert_lt(largest_step(centres), 8.5)
	assert_eq(centres[-1], Vector2.ZERO)


func test_a_camera_that_sat_idle_blends_to_where_its_target_is_now(_variant):
	for idle in [{enabled = false}, {process_mode = PROCESS_MODE_DISABLED}]:
		var sleeper = add_idle(Vector2(-100, 0), idle)
		await wait_physics_frames(2)
		sleeper.target.position = centre() + Vector2(100, 0)
		await wait_physics_frames(2)
		var from = centre()
		sleeper.process_mode = PROCESS_MODE_INHERIT
		sleeper.activate(1.0)
		var centres = await frames(61)
		assert_lt(largest_step(centres), 2.6)
		assert_almost_eq(centres[-1], from + Vector2(100, 0), 0.01)


func test_a_blend_stays_inside_shared_bounds(_variant):
	var box = add("ReferenceRect", {position = Vector2(-20, -10), size = Vector2(330, 200)})
	for each in [camera, other]:
		each.bounds = box
		each.snap()
	await wait_physics_frames(2)
	other.activate(0.5)
	for i in 35:
		await wait_process_frames(1)
		assert_view_inside(box.get_rect())


func test_a_blend_crosses_into_the_new_cameras_limits(_variant):
	other.limit_left = 280
	other.activate(1.0)
	var centres = await frames(61)
	assert_lt(largest_step(centres), 8.0)
	assert_eq(view().position.x, 280.0)


func test_activate_0_cuts(_variant):
	other.activate(0.0)
	assert_eq((await frames(1))[1], Vector2(300, 0))
	assert_signal_emit_count(other, "blend_finished", 1)


func test_a_camera_with_no_target_can_be_blended_to(_variant):
	var fixed = add("TrackingCamera2D", {position = Vector2(0, 100)})
	await wait_physics_frames(2)
	fixed.activate(0.5)
	var centres = await frames(35)
	assert_lt(largest_step(centres), 5.1)
	# The web's engine rounds the interpolated view differently.
	assert_almost_eq(centres[-1], Vector2(0, 100), 0.0001 if OS.has_feature("web") else 0.0)


func test_activate_before_the_first_frame_starts_from_the_current_cameras_rest_pose(_variant):
	other.free()
	camera.free()
	add_idle(Vector2(400, 400))
	add_idle(Vector2(400, 500)).activate(0.5)
	var centres = (await frames(35)).slice(1)
	assert_almost_eq(centres[0], Vector2(400, 400), 0.5)
	assert_eq(centres[-1], Vector2(400, 500))


func test_activate_on_a_levels_only_camera_does_not_fly_in(_variant):
	other.free()
	camera.free()
	add_idle(Vector2(400, 400)).activate(0.5)
	assert_eq((await frames(1))[1], Vector2(400, 400))


func test_blends_that_start_in_a_pause_run_through_it(_variant):
	watch_signals(camera)
	get_tree().paused = true
	for next in [other, camera]:
		next.activate(0.5)
		assert_lt(largest_step(await frames(35)), 15.1)
		assert_eq(centre(), next.target.position)
		assert_signal_emit_count(next, "blend_finished", 1)


func test_a_pause_holds_a_blend(_variant):
	other.activate(0.5)
	await frames(10)
	get_tree().paused = true
	assert_eq(largest_step(await frames(40)), 0.0)
	assert_signal_emit_count(other, "blend_finished", 0)
