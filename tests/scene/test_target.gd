extends "res://support/stage.gd"
## A target that is missing, lost, replaced or broken, on every camera.


func variants():
	return CAMERAS


func before_each():
	move_mouse(Vector2(64, 64))
	player.position = Vector2(64, 64)


func test_without_a_target_it_is_a_plain_camera(kind):
	await start(kind, {target = null, position_smoothing_enabled = false})
	camera.position = Vector2(30, 40)
	assert_eq(await centre_after(2), Vector2(30, 40))
	camera.target = player
	assert_eq(await centre_after(2), Vector2(64, 64))
	camera.target = null
	await wait_physics_frames(1)
	camera.position = Vector2(-5, 0)
	assert_eq(await centre_after(2), Vector2(-5, 0))


func test_a_freed_target_holds_the_view_and_is_reported_once(kind):
	await start(kind)
	watch_signals(camera)
	player.velocity = Vector2(30, 0)
	var held = await centre_after(20)
	player.free()
	assert_eq(await centre_after(20), held)
	assert_signal_emit_count(camera, "target_lost", 1)
	assert_null(camera.target)
	camera.target = add_mover(Vector2(192, 64))
	assert_almost_eq(await centre_after(400), Vector2(192, 64), 0.01)


func test_a_target_out_of_the_tree_holds_the_view_until_it_returns(kind):
	await start(kind)
	watch_signals(camera)
	level.remove_child(player)
	player.position.x = 192
	assert_eq(await centre_after(20), Vector2(64, 64))
	assert_signal_emit_count(camera, "target_lost", 0)
	level.add_child(player)
	assert_almost_eq(await centre_after(400), Vector2(192, 64), 0.01)


func test_a_position_that_is_no_number_is_skipped(kind):
	await start(kind)
	for bad in [NAN, INF, -INF]:
		player.position = Vector2(bad, 64)
		assert_eq(await centre_after(3), Vector2(64, 64))
	player.position = Vector2(192, 64)
	assert_almost_eq(await centre_after(400), Vector2(192, 64), 0.01)


func test_a_camera_under_its_target_draws_the_same_path(kind):
	var paths = []
	for parent in [level, player]:
		player.position = Vector2(64, 64)
		camera = add(kind, {target = player}, parent)
		await wait_physics_frames(2)
		player.velocity = Vector2(90, 20)
		paths.append(await trace(80))
		player.velocity = Vector2.ZERO
		camera.free()
	for i in 80:
		assert_almost_eq(paths[1][i], paths[0][i], 0.001)


func test_a_users_own_callbacks_change_nothing(kind):
	var script = GDScript.new()
	script.source_code = "extends %s\nvar calls = 0\n" % kind
	for callback in ["_ready()", "_enter_tree()", "_process(_d)", "_physics_process(_d)"]:
		script.source_code += "func %s: calls += 1\n" % callback
	script.reload()
	await start(script.new())
	player.position.x = 192
	assert_almost_eq(await centre_after(400), Vector2(192, 64), 0.01)
	assert_gt(camera.calls, 800)


func test_a_negative_or_nan_rate_means_no_easing_and_one_warning():
	for bad in [-3.0, NAN]:
		await start_locked({follow_rate = bad, name = "Eye"})
		player.position.x += 50
		assert_eq(await centre_after(1), player.position)
		await wait_physics_frames(10)
		assert_warned_once(["Eye", "follow_rate", "Set it to 0 or more"])
		camera.free()


func test_a_camera_does_not_chase_its_own_child():
	await start_locked({target = null})
	camera.target = add("Node2D", {position = Vector2(10, 0)}, camera)
	assert_eq(await centre_after(10), Vector2.ZERO)
	assert_warned_once(["target", "outside the camera"])


func test_a_level_can_be_instantiated_on_another_thread(kind):
	if skip_without_threads():
		return
	var source = autofree(Node2D.new())
	for part in [kind, "RoomRegion2D", "PoiMarker2D"]:
		add(part, {}, source).owner = source
	var scene = PackedScene.new()
	scene.pack(source)
	var thread = Thread.new()
	thread.start(scene.instantiate)
	add(thread.wait_to_finish()).get_child(0).target = player
	assert_eq(await centre_after(3), Vector2(64, 64))
	assert_eq(viewport.get_camera_2d().get_class(), kind)
