extends "res://support/play_case.gd"
## Features in combination never lose the hero, show the outside or pop.

const LEVEL = Rect2(-400, -200, 2400, 220)


func before_each():
	add_block(Rect2(-9000, 0, 18000, 20))
	await place(Vector2.ZERO)


func test_a_zone_that_locks_an_axis_gives_way_before_he_is_lost(_variant):
	add("ShotZone2D", {position = Vector2(100, -200), size = Vector2(900, 400), lock_x = true})
	for mode in [0, 1]:
		await place(Vector2.ZERO)
		await start("TrackingCamera2D", {mode = mode})
		player.walk.x = RUN
		await assert_held_on_screen(110)
		assert_almost_eq(centre().x, 550.0, 0.01)
		await assert_held_on_screen(150)
		camera.free()


func test_a_zone_or_a_region_zooms_out_only_as_far_as_the_walls_have_space(_variant):
	var box = add("ReferenceRect", {position = LEVEL.position, size = LEVEL.size})
	var shape = [Vector2(-400, -200), Vector2(2000, -200), Vector2(2000, 20), Vector2(-300, 20)]
	var outline = add("Polygon2D", {polygon = shape + [Vector2(-300, 900), Vector2(-400, 900)]})
	var area = {position = Vector2(100, -900), size = Vector2(1800, 1800), zoom = 0.5}
	for row in [
		["ShotZone2D", "TrackingCamera2D", {bounds = box}],
		["ShotZone2D", "TrackingCamera2D", {bounds = outline}],
		["ShotZone2D", "TrackingCamera2D", {limit_top = -200, limit_bottom = 20}],
		["RoomRegion2D", "RoomCamera2D", {bounds = box}],
	]:
		var zone = add(row[0], area)
		await place(Vector2(50, 0))
		await start(row[1], row[2])
		player.walk.x = RUN
		await record(assert_view_inside.bind(LEVEL, str(row)), 90)
		assert_almost_eq(view().size.y, 220.0, 0.1, str(row))
		zone.free()
		camera.free()


func test_a_turned_view_shows_the_hero_all_along_an_edge_of_its_bounds(_variant):
	var box = add("ReferenceRect", {position = Vector2(-20, -600), size = Vector2(900, 610)})
	for degrees in [15, -40]:
		for mode in [0, 1]:
			await place(Vector2.ZERO)
			var turned = {ignore_rotation = false, rotation_degrees = degrees}
			await start("TrackingCamera2D", turned.merged({bounds = box, mode = mode}))
			player.walk.x = RUN
			var centres = await record(
				func(): return [centre(), assert_on_screen(player, 0.025)][0], 170
			)
			assert_lt(largest_step(centres), 7.0)
			camera.free()


func test_a_turned_view_that_starts_at_a_wall_does_not_creep_along_it(_variant):
	var box = add("ReferenceRect", {position = Vector2(-900, -600), size = Vector2(1800, 610)})
	for degrees in [15, -40]:
		var turned = {ignore_rotation = false, rotation_degrees = degrees, screen_margin = 0.1}
		await start("TrackingCamera2D", turned.merged({bounds = box}))
		assert_lt(largest_step(await record(centre, 30)), 0.1, str(degrees))
		camera.free()


func test_a_ladder_down_the_middle_of_switchbacks_is_followed_straight_down(_variant):
	var rail = add("Path2D", {curve = Curve2D.new()})
	for row in 4:
		for x in [-600, 600]:
			rail.curve.add_point(Vector2(x * (-1) ** row, -500 + row * 150))
	player.gravity = 0
	for mode in [0, 1]:
		await place(Vector2(0, -500))
		await start("TrackingCamera2D", {rail = rail, mode = mode})
		player.walk.y = 90
		var centres = await record(func(): return [centre(), assert_on_screen(player)][0], 450)
		assert_lt(centres.map(func(point): return absf(point.x)).max(), 6.0)
		assert_lt(largest_step(centres), 7.0)
		assert_almost_eq(centre(), Vector2(0, -50), 1.0)
		camera.free()


func test_a_change_of_mode_in_a_run_does_not_pop(_variant):
	for from in 4:
		for to in 4:
			await place(Vector2.ZERO)
			await start("TrackingCamera2D", {mode = from})
			player.walk.x = 120
			var centres = (await drawn_frames(120)).slice(-3)
			camera.mode = to
			centres += (await drawn_frames(60)).slice(1)
			assert_lt(largest_change_of_speed(centres), 2.5, "%d to %d" % [from, to])
			if to == TrackingCamera2D.MODE_LOCKED:
				assert_almost_eq(lead().x, 0.0, 0.001)
			camera.free()


func test_a_cut_in_mid_run_keeps_the_lead(_variant):
	for mode in 4:
		await place(Vector2(-8000, 0))
		await start("TrackingCamera2D", {mode = mode})
		add("LookAheadLean2D", {lead_distance = 60}, camera)
		player.walk.x = RUN
		await wait_physics_frames(120)
		for cut in [camera.snap, func(): player.position.x += 2000]:
			cut.call()
			assert_gt((await record(func(): return lead().x, 60)).min(), 49.0)
		player.walk.x = 0
		camera.snap()
		assert_almost_eq((await centre_after(2)).x, player.position.x, 0.001, "he has stopped")
		camera.free()


func test_after_a_cut_the_view_does_not_fall_behind_a_runner_with_no_body(_variant):
	player = add_mover()
	player.velocity.x = RUN
	await start("TrackingCamera2D")
	add("LookAheadLean2D", {lead_distance = 60}, camera)
	await wait_physics_frames(120)
	camera.snap()
	assert_gt((await record(func(): return lead().x, 60)).min(), -3.0)


func test_a_peek_stops_short_of_losing_the_hero(_variant):
	await start("TrackingCamera2D", {limit_top = -30})
	add("PeekLean2D", {peek_vector = Vector2.DOWN}, camera)
	await assert_held_on_screen(90)
	assert_almost_eq(on_screen(player).y, 9.0, 0.01)
