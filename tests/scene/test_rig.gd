extends "res://support/both_dimensions.gd"
## A camera's life cycle, which is the same in 2D and 3D.


class Worker:
	extends Node
	var work

	func _physics_process(_delta):
		work.call()


func test_the_first_frame_is_on_the_target(_variant):
	player.position = at(500)
	add_follower(player, eased())
	await wait_process_frames(1)
	assert_almost_eq(view_x(), 500.0, 0.01)


func test_a_freed_target_holds_the_view_and_is_reported_once(_variant):
	player.position = at(30)
	await start()
	watch_signals(camera)
	player.free()
	assert_almost_eq(await view_after(10), 30.0, 0.01)
	assert_signal_emit_count(camera, "target_lost", 1)


func test_a_target_out_of_the_tree_is_followed_when_it_returns(_variant):
	await start()
	level.remove_child(player)
	player.position = at(40)
	assert_almost_eq(await view_after(5), 0.0, 0.01)
	level.add_child(player)
	assert_almost_eq(await view_after(3), 40.0, 0.01)


func test_a_pause_holds_the_view_and_easing_goes_on_after_it(_variant):
	await start(eased())
	player.position = at(40)
	await wait_physics_frames(3)
	get_tree().paused = true
	var held = await view_after(2)
	assert_between(held, 5.0, 35.0)
	assert_eq(await view_after(20), held)
	get_tree().paused = false
	assert_almost_eq(await view_after(90), 40.0, 0.01)


func test_set_physics_process_false_stops_the_camera(_variant):
	await start()
	camera.set_physics_process(false)
	player.position = at(40)
	assert_almost_eq(await view_after(5), 0.0, 0.01)
	camera.set_physics_process(true)
	assert_almost_eq(await view_after(3), 40.0, 0.01)


func test_a_locked_camera_follows_a_moved_target_at_time_scale_0(_variant):
	await start()
	Engine.time_scale = 0.0
	await wait_physics_frames(2)
	player.position = at(4)
	assert_almost_eq(await view_after(5), 4.0, 0.01)


func test_snap_works_in_a_pause(_variant):
	await start(eased())
	get_tree().paused = true
	player.position = at(40)
	camera.snap()
	assert_almost_eq(await view_after(1), 40.0, 0.01)


func test_a_teleport_and_a_pause_in_one_frame_still_cut(_variant):
	await start(eased())
	for wait in [wait_physics_frames, wait_process_frames]:
		await wait.call(1)
		player.position.x += 1800
		get_tree().paused = true
		assert_almost_eq(await view_after(2), player.position.x, 0.01)
		get_tree().paused = false
		await wait_physics_frames(5)


func test_a_camera_that_is_activated_in_a_pause_keeps_running(_variant):
	await start()
	var dialogue = add_follower(add_target(200), eased())
	await wait_physics_frames(2)
	camera.shake(1.0)
	await wait_physics_frames(3)
	get_tree().paused = true
	dialogue.activate(0.2)
	assert_almost_eq(await view_after(70), 200.0, 0.01, "the shake wears off")
	dialogue.target = add_target(300)
	var places = await film(90)
	assert_almost_eq(places[-1], 300.0, 0.1, "the new speaker is shown")
	assert_lt(largest_step(places), 20.0)
	dialogue.deactivate(0.2)
	assert_almost_eq(await view_after(15), 0.0, 0.01)


func test_reparenting_a_player_who_carries_the_camera_changes_nothing(_variant):
	add_plain(900)
	camera = add_follower(player, {}, player)
	camera.activate(0)
	speed = 60.0
	await wait_physics_frames(5)
	var places = await film(5)
	player.reparent(add_target(70))
	places += (await film(5)).slice(1)
	assert_lt(largest_step(places), 2.01)
	assert_eq(current(), camera)


func test_a_camera_with_its_target_cleared_is_a_plain_one(_variant):
	await start()
	camera.target = null
	await wait_physics_frames(2)
	camera.position.x = 25
	assert_almost_eq(await view_after(3), 25.0, 0.01)


func test_a_script_lean_may_free_the_level_or_its_camera(_variant):
	for victim in [func(): return camera, func(): return level]:
		await start()
		var script = GDScript.new()
		script.source_code = "extends CustomLean%s\nvar victim\n" % dimension
		script.source_code += "func _get_lean(_delta):\n\tvictim.free()\n"
		script.source_code += "\treturn %s\n" % var_to_str(at(1))
		script.reload()
		add(script.new(), {victim = victim.call()}, camera)
		await wait_physics_frames(2)
		assert_false(is_instance_valid(camera))


func test_a_lean_and_its_camera_can_be_freed_in_one_frame(_variant):
	await start()
	var kinds = ["LookAheadLean" + dimension, "GroupFraming" + dimension]
	var leans = kinds + (["RoomFraming2D"] if dimension == "2D" else ["OccluderFade3D"])
	leans = leans.map(func(kind): return add(kind, {}, camera))
	await wait_physics_frames(3)
	leans.map(func(lean): lean.free())
	camera.free()
	await wait_physics_frames(2)
	assert_false(error_log.has_errors())


func test_a_blend_survives_reparenting_the_player_with_the_camera_under_it(_variant):
	await start({target = add_target(-100)})
	var own = add_follower(player, {}, player)
	watch_signals(own)
	await wait_physics_frames(2)
	own.activate(0.5)
	var places = await film(10)
	player.reparent(add_target(0))
	places += (await film(25)).slice(1)
	assert_lt(largest_step(places), 5.1)
	assert_almost_eq(places[-1], 0.0, 0.01)
	assert_eq(current(), own)
	assert_signal_emit_count(own, "blend_finished", 1)


func test_time_away_is_not_swallowed_by_the_next_blend(_variant):
	await start({ignore_time_scale = true})
	var other = add_follower(add_target(100), {ignore_time_scale = true})
	await wait_physics_frames(3)
	level.remove_child(other)
	await wait_physics_frames(60)
	level.add_child(other)
	other.activate(1.0)
	var places = await film(62)
	assert_lt(largest_step(places), 2.6)
	assert_almost_eq(places[-1], 100.0, 0.01)


func test_set_process_false_does_not_strand_a_camera_on_the_frame_clock(_variant):
	await start(eased())
	player.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	for frame in 10:
		await get_tree().process_frame
		player.position.x += 1
	camera.set_process(false)
	assert_almost_eq(await view_after(60), 10.0, 0.01)
	speed = 60.0
	var shown = await view_after(90)
	assert_almost_eq(player.position.x - shown, 6.0, 1.0)


func test_a_camera_can_be_called_from_a_sub_thread_process_group(_variant):
	if skip_without_threads():
		return
	await start(eased())
	player.position = at(100)
	var group = Worker.new()
	group.process_thread_group = PROCESS_THREAD_GROUP_SUB_THREAD
	group.work = camera.snap
	add(group)
	assert_almost_eq(await view_after(4), 100.0, 0.01)
