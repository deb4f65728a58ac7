extends "res://support/both_dimensions.gd"
## Cameras, zones and cutscenes, in series that games really have.


## A zone from `from` to `to` whose camera stands at `x`.
func add_shot(from, to, x, parent = level):
	var zone = add_zone(from, to, {blend_time = 0.1}, parent)
	zone.camera = add_follower(null, {position = at(x)}, zone.get_parent())
	watch_signals(zone)
	return zone


func leave(node, way):
	match way:
		"free":
			node.free()
		"queue_free":
			node.queue_free()
		"switch_off":
			node.set("enabled" if dimension == "2D" else "current", false)


func walk_to(x):
	while player.position.x != x:
		await wait_physics_frames(1)
		player.position.x = move_toward(player.position.x, x, 10)
	await wait_process_frames(12)


func test_a_close_up_keeps_the_view_in_a_zone_and_gives_it_back(_variant):
	var zone = add_shot(300, 500, 1100)
	var close_up = add_follower(add_target(400))
	await start()
	await close_up.activate(0.1)
	assert_almost_eq(await view_after(20), 400.0, 0.01)
	await close_up.deactivate(0.1)
	assert_eq(current(), camera)
	assert_signal_emit_count(zone, "entered", 0)
	assert_signal_emit_count(zone, "exited", 0)


func test_a_cutscene_that_starts_from_entered_keeps_the_view_from_zone_to_zone(_variant):
	var zones = [add_shot(50, 150, 1100), add_shot(150, 250, 2200)]
	var cutscene = add_follower(add_target(-400))
	zones[0].entered.connect(cutscene.activate.bind(0.1))
	await start()
	await walk_to(100)
	await walk_to(200)
	assert_eq(current(), cutscene)
	await cutscene.deactivate(0.1)
	assert_eq(current(), zones[1].camera)
	await walk_to(300)
	assert_eq(current(), camera)
	for zone in zones:
		assert_signal_emit_count(zone, "entered", 1)
		assert_signal_emit_count(zone, "exited", 1)


func test_a_camera_that_is_spawned_leaves_the_view_with_a_zone(_variant):
	var zone = add_shot(-50, 50, 1100)
	await start()
	add_follower(add_target(400))
	assert_almost_eq(await view_after(10), 1100.0, 0.01)
	assert_eq(current(), zone.camera)


func test_freeing_a_zone_with_its_camera_goes_back_to_the_player(_variant):
	add_shot(500, 600, 1100)
	for way in ["free", "queue_free"]:
		var room = add_target(0)
		add_shot(-50, 50, 20, room)
		camera = camera if camera else add_follower(player)
		assert_almost_eq(await view_after(12), 20.0, 0.01)
		leave(room, way)
		assert_lt((await film(12)).slice(1).max(), 20.01, way)
		assert_eq(current(), camera)


func test_a_player_who_carries_his_camera_can_be_reparented(_variant):
	add_shot(500, 600, 1100)
	camera = add_follower(player, {}, player)
	await wait_process_frames(3)
	player.reparent(add_target(0))
	assert_lt((await film(5)).slice(1).max(), 0.01)
	assert_eq(current(), camera)


func test_a_camera_that_goes_gives_the_view_to_the_one_before(_variant):
	await start()
	var second = add_follower(add_target(200))
	second.activate(0)
	for way in ["free", "queue_free", "switch_off"]:
		for third in [add_follower(add_target(400)), add_plain(400)]:
			if way == "switch_off" and third.get_class() == "Camera3D":
				continue
			third.make_current()
			await wait_process_frames(2)
			leave(third, way)
			assert_almost_eq(await view_after(1), 200.0, 0.01, way)
			assert_eq(current(), second)


func test_a_player_who_joins_online_leaves_the_view_where_it_is(_variant):
	await start()
	var mine = add_follower(add_target(200))
	mine.make_current()
	await wait_process_frames(2)
	var switch = "enabled" if dimension == "2D" else "current"
	add_follower(add_target(400), {switch: true}).set(switch, false)
	assert_almost_eq(await view_after(1), 200.0, 0.01)
	assert_eq(current(), mine)


func test_snap_behind_a_paused_fade_cuts_out_of_a_zone_and_into_one(_variant):
	add_shot(-50, 50, 20)
	await start()
	for move in [[3100, 3100.0], [0, 20.0]]:
		get_tree().paused = true
		await wait_process_frames(2)
		player.position.x = move[0]
		camera.snap()
		assert_almost_eq(await view_after(1), move[1], 0.01)
		get_tree().paused = false
		assert_lt(largest_step(await film(10)), 0.01)


func test_a_level_that_is_loaded_while_paused_shows_the_right_camera(_variant):
	get_tree().paused = true
	add_shot(500, 600, 1100)
	add_shot(-50, 50, 20)
	add_follower(player)
	assert_almost_eq(await view_after(1), 20.0, 0.01)


func test_the_target_of_an_idle_camera_enters_nothing(_variant):
	var zone = add_shot(300, 500, 1100)
	await start()
	var idle = add_follower(add_target(290))
	await wait_process_frames(2)
	idle.target.position.x = 310
	await wait_process_frames(5)
	assert_signal_emit_count(zone, "entered", 0)
	assert_eq(current(), camera)


func test_a_dolly_waits_until_it_is_activated(_variant):
	await start()
	var rail = add("Path" + dimension, {curve = ClassDB.instantiate("Curve" + dimension)})
	rail.curve.add_point(at(0))
	rail.curve.add_point(at(600))
	var dolly = add_follower(null, {rail = rail, rail_speed = 60})
	await wait_physics_frames(30)
	assert_eq(dolly.rail_progress, 0.0)
	dolly.activate(0)
	await wait_physics_frames(30)
	assert_between(dolly.rail_progress, 28.0, 31.0)


func test_a_lower_priority_waits_for_the_cutscene(_variant):
	await start()
	var cutscene = add_follower(add_target(400), {shot_priority = 1})
	var swimming = add_follower(add_target(100))
	await cutscene.activate(0.1)
	await swimming.activate(0.1)
	assert_eq(current(), cutscene)
	cutscene.deactivate(0.5)
	assert_eq(current(), swimming)
	assert_lt(largest_step(await film(32)), 16.0)
	assert_almost_eq(view_x(), 100.0, 0.01)


func test_zones_can_be_turned_off_and_a_camera_can_ignore_them(_variant):
	var zone = add_shot(-50, 50, 20)
	zone.offset = at(7)
	await start()
	for setting in [[zone, "enabled"], [camera, "use_zones"]]:
		setting[0].set(setting[1], false)
		assert_almost_eq(await view_after(15), 0.0, 0.01, setting[1])
		assert_eq(current(), camera)
		setting[0].set(setting[1], true)
		assert_almost_eq(await view_after(15), 20.0, 0.01, setting[1])
	assert_signal_emit_count(zone, "exited", 2)


func test_a_sway_on_an_edge_and_a_crack_between_zones_change_nothing(_variant):
	var zones = [add_shot(-50, 0, 20), add_shot(0.1, 50, 40)]
	player.position.x = -0.2
	await start()
	watch_signals(camera)
	watch_signals(zones[1].camera)
	for x in [-0.05, 0.05, 0.15, 0.05, -0.05, 0.15, -0.05, 0.15]:
		player.position.x = x
		await wait_physics_frames(3)
	assert_signal_emit_count(camera, "view_taken", 0)
	assert_signal_emit_count(zones[1].camera, "view_taken", 1)


func test_cameras_hear_that_they_have_the_view_and_have_lost_it(_variant):
	var other = add_follower(add_target(400))
	camera = add_follower(player)
	camera.make_current()
	watch_signals(camera)
	watch_signals(other)
	await wait_process_frames(2)
	await other.activate(0.1)
	await other.deactivate(0.1)
	var counts = []
	for each in [camera, other]:
		counts += [
			get_signal_emit_count(each, "view_taken"), get_signal_emit_count(each, "view_left")
		]
	assert_eq(counts, [2, 1, 1, 1])
