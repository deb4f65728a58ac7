extends "res://support/stage.gd"
## Spawn, `snap()` and teleports.

const FAR = Vector2(192, -64)


func variants():
	return every_camera()


func before_each():
	move_mouse(Vector2(64, 64))
	player.position = Vector2(64, 64)


func assert_stays_at(rest, text = ""):
	for i in 4:
		await wait_process_frames(1)
		assert_almost_eq(centre(), rest, 0.001, "frame %d %s" % [i, text])


func test_the_first_frame_is_at_rest_after_the_level_has_moved_its_player(variant):
	await get_tree().process_frame
	camera = add(variant[0], {target = player})
	player.position = FAR
	await get_tree().physics_frame
	assert_almost_eq(centre(), FAR, 0.001)
	await assert_stays_at(FAR)


func test_snap_leaves_no_lead_or_smear_wherever_it_is_called(variant):
	await start(variant[0])
	var moments = [
		func(): await get_tree().physics_frame,
		func(): await get_tree().process_frame,
		func(): await get_tree().create_timer(0.05).timeout,
		func(): await create_tween().tween_interval(0.05).finished,
	]
	for index in moments.size() * 2:
		player.position = Vector2(64, 64)
		player.velocity = Vector2(40, 0)
		await wait_physics_frames(20)
		player.velocity = Vector2.ZERO
		await moments[index / 2].call()
		if index % 2 == 0:
			camera.snap()
		player.position = FAR
		if index % 2 == 1:
			camera.snap()
		await get_tree().physics_frame
		assert_almost_eq(centre(), FAR, 0.001, "moment %d" % index)
		await assert_stays_at(FAR, "moment %d" % index)
		await get_tree().physics_frame


func test_a_move_of_three_views_snaps_by_itself(variant):
	await start(variant[0], {position_smoothing_enabled = true})
	player.position.x += 384
	await assert_stays_at(player.position)
	assert_almost_eq(on_screen(player), Vector2(64, 64), 0.001)


func test_teleport_distance_is_taken_as_typed_and_0_is_never():
	await start("TrackingCamera2D", {teleport_distance = 10})
	player.position.x += 11
	assert_eq(await centre_after(1), player.position)
	camera.teleport_distance = 0
	player.position.x += 6000
	assert_almost_eq((await centre_after(1)).x, 75 + 260.0, 0.01)


func test_snap_works_in_a_paused_game():
	await start("TrackingCamera2D")
	get_tree().paused = true
	player.position = FAR
	camera.snap()
	await assert_stays_at(FAR)


func test_a_far_replacement_for_a_dying_target_is_a_teleport(variant):
	await start(variant[0])
	player.queue_free()
	camera.target = add_mover(FAR + Vector2(1280, 0))
	assert_eq(await centre_after(1), camera.target.position)


func test_snap_cuts_a_camera_that_has_no_target(variant):
	var eased = {position_smoothing_enabled = true, drag_horizontal_enabled = true}
	await start(variant[0], eased.merged({target = null}))
	camera.position.x = 1000
	camera.snap()
	await wait_physics_frames(1)
	assert_eq(centre(), Vector2(1000, 0))
