extends "res://support/stage.gd"
## Freeing, reparenting, threads and process switches.


class Worker:
	extends Node
	var work

	func _physics_process(_delta):
		work.call()


func test_a_script_lean_may_free_the_level_or_its_camera():
	for victim in [func(): return camera, func(): return level]:
		await start_locked()
		var script = GDScript.new()
		script.source_code = "extends CustomLean2D\nvar victim\nfunc _get_lean(_delta):\n"
		script.source_code += "\tvictim.free()\n\treturn Vector2.ONE\n"
		script.reload()
		add(script.new(), {victim = victim.call()}, camera)
		await wait_physics_frames(2)
		assert_false(is_instance_valid(camera))


func test_a_blend_survives_reparenting_the_player_with_the_camera_under_it(_variant):
	await start_locked({target = add_mover(Vector2(-100, 0))})
	var own = add("TrackingCamera2D", {target = player}, player)
	watch_signals(own)
	await wait_physics_frames(2)
	own.activate(0.5)
	var centres = await drawn_frames(10)
	player.reparent(add("Node2D"))
	centres += await drawn_frames(25)
	assert_lt(largest_step(centres), 5.1)
	assert_true(own.is_current())
	assert_signal_emit_count(own, "blend_finished", 1)


func test_time_away_is_not_swallowed_by_the_next_blend():
	await start_locked({ignore_time_scale = true})
	var other = add_locked(Vector2(100, 0), {ignore_time_scale = true})
	await wait_physics_frames(3)
	level.remove_child(other)
	await wait_physics_frames(60)
	level.add_child(other)
	other.activate(1.0)
	assert_lt(largest_step(await drawn_frames(62)), 2.6)


func test_nodes_can_be_used_from_a_sub_thread_process_group():
	if skip_without_threads():
		return
	var group = Worker.new()
	group.process_thread_group = PROCESS_THREAD_GROUP_SUB_THREAD
	var marker = add("PoiMarker2D", {position = Vector2(10, 0), pull = 0}, group)
	var region = add_region(Rect2(-100, -100, 200, 200), {}, group)
	add_camera("RoomCamera2D", {})
	add("PoiLean2D", {}, camera)
	group.work = func():
		marker.pull = 1.0
		marker.position.x = 20
		region.zoom = 2.0
		camera.shake(0.0)
	add(group)
	await wait_physics_frames(5)
	assert_eq(view(), Rect2(-12, -32, 64, 64))


func test_set_process_false_does_not_strand_a_camera_on_the_frame_clock():
	player.moves_per_frame = true
	player.velocity.x = 60
	await start_locked({follow_rate = 10})
	await wait_physics_frames(10)
	camera.set_process(false)
	player.velocity.x = 0
	assert_almost_eq(await centre_after(60), player.position, 0.01)
	player.moves_per_frame = false
	player.velocity.x = 60
	assert_almost_eq((await centre_after(90)).x, player.position.x - 5.5, 0.1)


func test_bounds_hold_a_camera_that_has_no_target(_variant):
	var box = add("ReferenceRect", {size = Vector2(400, 300)})
	await start_locked({target = null, bounds = box, position = Vector2(-50, 100)})
	assert_eq(await centre_after(1), Vector2(64, 100))
	camera.position.x = 200
	assert_eq(await centre_after(2), Vector2(200, 100))
	camera.position.x = -50
	camera.bounds = null
	assert_almost_eq(await centre_after(2), Vector2(-50, 100), 0.001)
	assert_eq(camera.offset, Vector2.ZERO)


func test_a_lean_and_its_camera_can_be_freed_in_one_frame():
	await start_locked()
	var leans = ["LookAheadLean2D", "RoomFraming2D"].map(
		func(kind): return ClassDB.instantiate(kind)
	)
	leans.map(camera.add_child)
	await wait_physics_frames(3)
	leans.map(func(lean): lean.free())
	camera.free()
	assert_false(error_log.has_errors())
