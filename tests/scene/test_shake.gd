extends "res://support/stage.gd"


func after_each():
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 1.0)


func largest_swing(ticks):
	var rest = centre()
	camera.shake(1.0)
	return (await trace(ticks)).map(rest.distance_to).max()


func test_a_shake_shows_inside_a_dead_zone_and_at_a_limit_and_wears_off(_variant):
	var limits = {limit_left = -64, limit_right = 64, limit_top = -64, limit_bottom = 64}
	for properties in [{mode = TrackingCamera2D.MODE_DEAD_ZONE}, limits, {target = null}]:
		await start("TrackingCamera2D", properties)
		assert_between(await largest_swing(50), 3.0, 11.4, str(properties))
		assert_eq(await centre_after(1), Vector2.ZERO)
		camera.free()


func test_a_shake_is_smooth():
	await start_locked({shake_frequency = 4})
	camera.shake(1.0)
	assert_between(largest_step(await trace(50)), 0.3, 2.0)


func test_the_games_offset_ends_as_the_game_last_wrote_it(_variant):
	await start_locked({offset = Vector2(0.1, 0.7)})
	camera.shake(1.0)
	await wait_physics_frames(10)
	camera.offset.x = 20.3
	assert_almost_eq(await centre_after(1), Vector2(20.3, 0.7), 8.0)
	await wait_physics_frames(50)
	assert_eq(camera.offset, Vector2(20.3, 0.7))


func test_trauma_adds_up_to_1():
	await start_locked({shake_frequency = 0})
	var swings = []
	for hits in [1, 2, 10]:
		for i in hits:
			camera.shake(0.5)
		swings.append((await centre_after(1)).length())
		assert_eq(await centre_after(50), Vector2.ZERO)
	assert_gt(swings[0], 0.5)
	assert_almost_eq(swings[1] / swings[0], 4.0, 0.2, "the square of twice the trauma")
	assert_almost_eq(swings[2], swings[1], 0.001)


func test_motion_scale_0_stills_a_shake():
	await start_locked()
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 0.0)
	await wait_physics_frames(1)
	assert_eq(await largest_swing(30), 0.0)


func test_motion_scale_calms_a_lean_that_reaches_the_margin():
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 0.25)
	await start("AimCamera2D", {use_mouse = false, aim_point = Vector2(5000, 0)})
	assert_almost_eq((await centre_after(120)).x, 57.6 * 0.25, 0.01)
