extends "res://support/stage.gd"

var second


func before_each():
	second = add_mover(Vector2(100, 0))


func test_two_targets_are_framed_from_their_midpoint(_variant):
	await start("TwoTargetCamera2D", {second = second})
	assert_almost_eq(camera.zoom.x, 0.627, 0.001)
	for pair in [[100, 204.0], [200, 240.0], [10, 128.0]]:
		second.position.x = pair[0]
		assert_almost_eq((await centre_after(240)).x, pair[0] / 2.0, 0.01)
		assert_almost_eq(view().size.x, pair[1], 0.01)


func test_a_vertical_pair_fits_a_wide_view(_variant):
	viewport.size = Vector2i(320, 180)
	second.position = Vector2(0, 200)
	await start("TwoTargetCamera2D", {second = second})
	assert_on_screen(player)
	assert_on_screen(second)


func test_a_far_second_is_dropped_and_taken_back_without_flicker(_variant):
	await start("TwoTargetCamera2D", {second = second})
	second.position.x = 220
	await trace(200)
	for i in 60:
		second.position.x = 210 + i % 2 * 10
		assert_almost_eq((await centre_after(1)).x, 0.0, 0.01)
	assert_almost_eq(view().size.x, 128.0, 0.01)
	second.position.x = 150
	assert_almost_eq((await centre_after(200)).x, 75.0, 0.01)


func test_a_freed_second_eases_back_to_the_target(_variant):
	await start("TwoTargetCamera2D", {second = second})
	second.free()
	var centres = await trace(200)
	assert_gt(centres[0].x, 45.0)
	assert_almost_eq(centres[-1].x, 0.0, 0.01)
	assert_null(camera.second)


func test_the_games_zoom_is_the_base_and_is_given_back():
	second.position.x = 50
	await start("TwoTargetCamera2D", {second = second, zoom = Vector2(2, 2)})
	assert_almost_eq(view().size.x, 102.0, 0.01)
	camera.target = null
	await wait_physics_frames(2)
	assert_eq(camera.zoom, Vector2(2, 2))


func test_min_view_above_max_view_holds_min_view():
	await start("TwoTargetCamera2D", {second = second, min_view = 300, max_view = 200})
	assert_almost_eq(view().size.x, 300.0, 0.01)
	assert_warned_once(["min_view", "max_view"])


func test_min_view_0_stays_finite_with_both_on_one_spot():
	second.position.x = 0
	await start("TwoTargetCamera2D", {second = second, min_view = 0, padding = 0})
	assert_almost_eq(view().size.x, 8.0, 0.01)


func test_whole_zoom_steps_rest_on_whole_zooms_without_hunting(_variant):
	viewport.size = Vector2i(512, 512)
	var properties = {second = second, zoom = Vector2(4, 4), max_view = 512, padding = 20}
	await start("TwoTargetCamera2D", properties.merged({whole_zoom_steps = true}))
	for pair in [[100, 4.0], [120, 3.0], [200, 2.0], [300, 1.0], [20, 4.0], [109, 3.0]]:
		second.position.x = pair[0]
		await trace(300)
		assert_eq(viewport.canvas_transform.x.x, pair[1])
	for i in 60:
		second.position.x = 106 + i % 2 * 4
		await wait_physics_frames(1)
		assert_eq(viewport.canvas_transform.x.x, 3.0)


func test_joining_leaving_and_dying_ease_position_and_zoom(_variant):
	await start_locked()
	var group = add("GroupFraming2D", {}, camera)
	var third = add_mover(Vector2(-60, 0))
	for step in [
		[group.add_target.bind(second), 50.0, 204.0],
		[group.add_target.bind(third), 20.0, 240.0],
		[group.remove_target.bind(second), -30.0, 164.0],
		[third.queue_free, 0.0, 128.0],
	]:
		var before = view()
		step[0].call()
		await trace(2)
		assert_lt(view().get_center().distance_to(before.get_center()), 6.0)
		assert_lt(absf(view().size.x - before.size.x), 9.0)
		assert_almost_eq((await centre_after(240)).x, step[1], 0.01)
		assert_almost_eq(view().size.x, step[2], 0.01)


func test_the_cameras_own_target_stays_visible_when_not_all_fit(_variant):
	await start("TrackingCamera2D")
	add("GroupFraming2D", {targets = [second], drop_distance = 5000}, camera)
	second.velocity = Vector2(400, 300)
	for i in 200:
		await wait_physics_frames(1)
		assert_on_screen(player)


func test_empty_and_freed_entries_do_no_harm():
	await start_locked()
	var gone = add_mover(Vector2(0, 80))
	var targets: Array[Node2D] = [null, gone, second]
	var group = add("GroupFraming2D", {targets = targets}, camera)
	gone.free()
	group.add_target(null)
	group.remove_target(null)
	assert_almost_eq(await centre_after(240), Vector2(50, 0), 0.01)
	group.targets.append(add_mover(Vector2(0, 40)))
	assert_almost_eq(await centre_after(240), Vector2(50, 20), 0.01)


func test_disabled_framing_eases_back_and_takes_over_again_when_enabled(_variant):
	await start_locked()
	var framing = add("GroupFraming2D", {targets = [add_mover(Vector2(100, 0))]}, camera)
	await wait_physics_frames(300)
	framing.enabled = false
	assert_lt(largest_step([centre()] + await trace(600)), 3.0)
	assert_eq(view(), Rect2(-64, -64, 128, 128))
	framing.enabled = true
	assert_lt(largest_step([centre()] + await trace(300)), 3.0)
	assert_almost_eq(view().size.x, 204.0, 0.01)


func test_two_groups_pool_their_members(_variant):
	await start_locked()
	for place in [Vector2(40, 0), Vector2(40, 10)]:
		add("GroupFraming2D", {targets = [add_mover(place)]}, camera)
	assert_almost_eq(await centre_after(240), Vector2(20, 5), 0.01)


func test_adding_and_removing_change_the_games_own_array():
	await start_locked()
	var players: Array[Node2D] = [second]
	var group = add("GroupFraming2D", {targets = players}, camera)
	for i in 2:
		group.add_target(player)
	assert_eq(players, [second, player])
	group.remove_target(second)
	assert_eq(players, [player])
	for i in 100:
		var passer_by = Node2D.new()
		group.add_target(passer_by)
		passer_by.free()
	assert_lt(players.size(), 5, "freed entries are cleared out")
