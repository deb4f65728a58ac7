extends "res://support/stage.gd"
## The level's own viewport draws the first pane, so `centre()` is that pane's.

var split
var friend


func before_each():
	friend = add_mover(Vector2(20, 0))
	split = add("MergingSplitView", {targets = [player, friend]})
	await wait_physics_frames(2)


func open_panes():
	return split.get_children(true).filter(
		func(pane): return pane.render_target_update_mode != SubViewport.UPDATE_DISABLED
	)


func test_a_viewport_renders_only_while_its_pane_is_open():
	assert_eq([centre(), open_panes()], [Vector2(10, 0), []])
	friend.position.x = 500
	await wait_physics_frames(40)
	assert_eq([centre(), open_panes().size()], [Vector2(32, 0), 1])
	assert_eq(split.get_children(), [])
	assert_eq(autofree(split.duplicate()).get_child_count(true), 0)
	split.hide()
	await wait_physics_frames(1)
	assert_eq(open_panes(), [])


func test_adding_and_removing_keep_the_games_array():
	var list: Array[Node2D] = [player]
	split.targets = list
	split.add_target(friend)
	split.add_target(friend)
	split.add_target(null)
	assert_eq(list, [player, friend])
	split.remove_target(player)
	assert_eq(list, [friend])


func test_freed_repeated_and_absent_targets_do_no_harm(_variant):
	var astray = add_mover(Vector2(NAN, 0))
	split.targets = [player, player, null, friend, astray, autofree(Node2D.new())]
	friend.free()
	assert_lt(largest_step(await trace(40)), 1.0)
	assert_eq(centre(), Vector2.ZERO)
	player.position.x = 7
	await wait_physics_frames(2)
	player.free()
	assert_eq(await centre_after(3), Vector2(7, 0), "the picture holds")


func test_the_levels_camera_shows_while_there_are_no_targets():
	for kind in ["Camera2D", "TrackingCamera2D"]:
		var own = add(kind, {position = Vector2(900, 0)})
		split.targets = [player, friend]
		await wait_process_frames(2)
		assert_eq(centre(), Vector2(10, 0), kind)
		split.targets = []
		await wait_process_frames(2)
		assert_eq(centre(), Vector2(900, 0), kind)
		own.free()


func test_a_pause_holds_a_glide(_variant):
	split.remove_target(friend)
	await wait_physics_frames(15)
	get_tree().paused = true
	var held = await trace(5)
	assert_eq(largest_step(held), 0.0)
	assert_between(held[0].x, 1.0, 9.0)


func test_bounds_margin_and_zoom_mean_what_they_do_on_a_camera():
	split.bounds = add("ReferenceRect", {size = Vector2(500, 500)})
	split.bounds_margin = 8
	split.zoom = Vector2(2, 2)
	await wait_physics_frames(40)
	assert_eq(view(), Rect2(-8, -8, 64, 64))


func test_only_the_pane_near_a_tremor_shakes():
	friend.position.x = 2000
	await wait_physics_frames(40)
	var far = open_panes()[0]
	var rest = far.canvas_transform
	add("TremorSource2D", {amount = 1.0}).trigger()
	assert_gt(largest_step(await trace(6)), 1.0)
	assert_eq(far.canvas_transform, rest)


func test_each_bad_setting_gets_one_warning():
	var bad = {zoom = Vector2.ZERO, line_width = -1.0, bounds_margin = NAN, bounds = level}
	for setting in bad:
		split.set(setting, bad[setting])
		assert_eq(await centre_after(3), Vector2(10, 0))
		assert_warned_once(["MergingSplitView", setting])
