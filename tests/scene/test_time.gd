extends "res://support/stage.gd"


func test_pause_holds_the_view_and_resumes_in_place(_variant):
	await start("TrackingCamera2D")
	player.position.x = 100
	await wait_physics_frames(10)
	get_tree().paused = true
	var held = await centre_after(1)
	assert_eq(await centre_after(30), held)
	get_tree().paused = false
	var centres = [held] + await trace(5)
	assert_between(largest_step(centres), 2.0, 6.0)


func test_any_time_scale_is_stable(_variant):
	for properties in [{}, {mode = TrackingCamera2D.MODE_LOCKED, follow_rate = 5}]:
		for time_scale in [0.0, 0.01, 5.0, 50.0]:
			player.position.x = 0
			Engine.time_scale = time_scale
			await start("TrackingCamera2D", properties)
			player.position.x = 100
			var last = 0.0
			for point in await trace(30):
				assert_between(point.x, last - 0.001, 100.001, "at %s" % time_scale)
				last = point.x
			assert_eq(last > 0.0, time_scale > 0.0)
			camera.free()


func test_a_camera_without_a_target_is_stable_at_a_high_time_scale(_variant):
	await start("TrackingCamera2D", {target = null})
	Engine.time_scale = 50.0
	camera.position.x = 100
	assert_almost_eq(await centre_after(20), camera.position, 0.01)


func test_ignore_time_scale_keeps_the_pace_in_slow_motion_and_at_0(_variant):
	for time_scale in [0.1, 0.0]:
		player.position.x = 0
		Engine.time_scale = time_scale
		await start("TrackingCamera2D", {ignore_time_scale = true})
		player.position.x = 100
		assert_eq(first_tick_within(1.0, player.position, await trace(110)), 104)
		camera.free()


func test_the_lead_is_kept_through_a_hit_stop(_variant):
	await start("LookAheadCamera2D")
	player.velocity.x = 60
	await wait_physics_frames(200)
	Engine.time_scale = 0.0
	await wait_physics_frames(30)
	assert_almost_eq(on_screen(player).x, 32.0, 0.01)


func test_set_physics_process_false_stops_the_camera():
	await start_locked()
	camera.set_physics_process(false)
	player.velocity.x = 60
	assert_eq(await centre_after(10), Vector2.ZERO)
	camera.set_physics_process(true)
	assert_eq(await centre_after(1), player.position)
