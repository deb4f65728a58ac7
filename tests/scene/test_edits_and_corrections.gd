extends "res://support/stage.gd"
## Levels that change in play, and targets that a server puts right.


func test_shift_origin_takes_a_smoothed_camera_that_has_no_target_along(_variant):
	await start("TrackingCamera2D", {target = null})
	await wait_physics_frames(3)
	level.position.x -= 4000
	camera.shift_origin(Vector2(-4000, 0))
	for seen in await trace(5):
		assert_almost_eq(seen, Vector2(-4000, 0), 0.01)


func test_an_edit_of_an_outline_slides_the_view_only_if_it_is_in_the_way(_variant):
	var corners = [[-80, -80], [900, -80], [900, 400], [400, 400], [400, 80], [-80, 80]]
	var bounds = add("Polygon2D", {polygon = corners.map(func(it): return Vector2(it[0], it[1]))})
	await start_locked({bounds = bounds})
	bounds.polygon[2] = Vector2(2000, 900)
	assert_eq(largest_step(await drawn_frames(10)), 0.0)
	bounds.polygon[0] = Vector2(-10, -80)
	bounds.polygon[5] = Vector2(-10, 80)
	var centres = await drawn_frames(45)
	assert_lt(largest_step(centres), 4.0)
	assert_almost_eq(centres[-1], Vector2(54, 0), 0.01)


func test_a_rail_or_bounds_under_the_camera_is_ignored_with_a_warning():
	await start_locked()
	var rail = add("Path2D", {curve = Curve2D.new()}, camera)
	[Vector2(50, 50), Vector2(300, 50)].map(rail.curve.add_point)
	var box = add("ReferenceRect", {position = Vector2(40, 40), size = Vector2(200, 200)}, camera)
	for pair in [["rail", rail], ["bounds", box]]:
		camera.set(pair[0], pair[1])
		assert_eq(await centre_after(30), Vector2.ZERO)
		assert_warned_once([pair[0], "under the camera"])


func test_a_zoom_in_a_corner_of_the_limits_never_loses_the_target(_variant):
	player.position = Vector2(8, 8)
	await start("TrackingCamera2D", {limit_left = 0, limit_top = 0})
	await wait_physics_frames(3)
	camera.zoom = Vector2(2, 2)
	for i in 15:
		await wait_process_frames(1)
		assert_true(view().has_point(player.position), str(view()))


func test_corrections_do_not_take_the_lead_away(_variant):
	player.velocity.x = 120
	await start("LookAheadCamera2D", {turn_distance = 16, lead_distance = 32})
	for i in 25:
		await wait_physics_frames(6)
		player.position.x -= 3
	await wait_process_frames(3)
	assert_almost_eq(centre().x - player.drawn.position().x, 32.0, 32 * 0.15)


func test_a_target_that_rare_packets_move_outside_the_tick_gets_the_warning():
	get_tree().physics_interpolation = true
	await start_locked()
	for i in 8:
		await wait_physics_frames(5)
		await get_tree().process_frame
		player.position.x += 5
	await wait_physics_frames(2)
	assert_warned_once(["target", "outside the physics tick"])


func test_an_outline_with_too_many_points_is_refused():
	var points = range(100_001).map(func(i): return Vector2.from_angle(i * TAU / 100_001) * 9000)
	await start_locked({bounds = add("Polygon2D", {polygon = points, visible = false})})
	assert_warned_once(["bounds", "100,000"])


func test_one_of_very_many_idle_cameras_is_right_when_its_turn_comes(_variant):
	await start_locked()
	var others = range(40).map(func(i): return add_locked(Vector2(i * 10, 0)))
	await wait_physics_frames(10)
	others[7].target.position = Vector2(30, 40)
	await wait_physics_frames(3)
	others[7].activate(0.0)
	assert_eq(await centre_after(1), Vector2(30, 40))
	others[7].target.position.x += 5
	assert_eq(await centre_after(2), Vector2(35, 40))
