extends "res://support/stage.gd"


## The lead as drawn, once the player has moved like this for so many ticks.
func lead_after(velocity, ticks):
	player.velocity = velocity
	await trace(ticks)
	return centre() - player.drawn.position()


func test_the_lead_is_30_9_px_after_a_second_at_any_speed_or_angle(_variant):
	await start("LookAheadCamera2D")
	for velocity in [Vector2(60, 0), Vector2(180, 0), Vector2(-50, 50)]:
		assert_almost_eq(await lead_after(velocity, 60), velocity.normalized() * 30.93, 0.01)
		player.velocity = Vector2.ZERO
		camera.snap()
		await wait_physics_frames(2)


func test_the_lead_is_1_px_after_a_second_at_rest(_variant):
	await start("LookAheadCamera2D")
	await lead_after(Vector2(60, 0), 60)
	assert_almost_eq((await lead_after(Vector2.ZERO, 60)).x, 1.03, 0.01)


func test_the_default_lead_scales_with_the_view(_variant):
	viewport.size = Vector2i(1152, 648)
	await start("LookAheadCamera2D", {zoom = Vector2(2, 2)})
	assert_almost_eq((await lead_after(Vector2(100, 0), 300)).x, 81.0, 0.01)


func test_a_crawl_under_min_speed_gives_no_lead():
	await start("LookAheadCamera2D")
	assert_almost_eq(await lead_after(Vector2(3.5, 0), 60), Vector2.ZERO, 0.001)


func test_lead_axes_give_the_full_lead_sideways_in_a_jump(_variant):
	await start("LookAheadCamera2D", {lead_axes = Vector2(1, 0)})
	assert_almost_eq(await lead_after(Vector2(40, -200), 60), Vector2(30.93, 0), 0.01)


func test_a_tap_under_turn_distance_swings_nothing(_variant):
	await start("LookAheadCamera2D", {turn_distance = 12, hold_lead = true})
	assert_almost_eq((await lead_after(Vector2(60, 0), 8)).x, 0.0, 0.001)
	await lead_after(Vector2(60, 0), 300)
	assert_almost_eq((await lead_after(Vector2(-60, 0), 8)).x, 32.0, 0.01)
	assert_almost_eq((await lead_after(Vector2.ZERO, 100)).x, 32.0, 0.01, "held at rest")
	assert_almost_eq((await lead_after(Vector2(-60, 0), 300)).x, -32.0, 0.01)


func test_lead_time_scales_the_lead_with_speed(_variant):
	await start("LookAheadCamera2D", {lead_time = 0.5333})
	for pair in [[30, 16.0], [60, 32.0], [240, 32.0]]:
		assert_almost_eq((await lead_after(Vector2(pair[0], 0), 240)).x, pair[1], 0.01)
