extends "res://support/stage.gd"
## Slides that are interrupted, outrun, carried along or paused for.


func before_each():
	viewport.size = Vector2i(320, 180)
	player.position = Vector2(160, 90)


func test_a_fast_target_stays_on_screen_through_room_after_room(_variant):
	for velocity in [Vector2(0, 600), Vector2(0, -1200), Vector2(900, 0)]:
		player.position = Vector2(160, 90)
		player.velocity = velocity
		await start("RoomCamera2D")
		for i in 90:
			await wait_physics_frames(1)
			assert_on_screen(player, -0.01)
		camera.free()


func test_an_interrupted_slide_keeps_its_speed_and_does_not_overshoot(_variant):
	for ticks in [10, 26]:
		player.position = Vector2(310, 170)
		await start("RoomCamera2D")
		player.position.x = 330
		var centres = await drawn_frames(ticks)
		player.position.y = 185
		centres += (await drawn_frames(40)).slice(1)
		for i in range(2, centres.size()):
			assert_almost_eq(
				centres[i].x - centres[i - 1].x, centres[i - 1].x - centres[i - 2].x, 2.0
			)
			assert_lt(centres[i].x, 480.001)
		camera.free()


func test_framing_is_inside_a_small_room_when_the_slide_ends(_variant):
	add_region(Rect2(-1000, -500, 1320, 1000))
	var small = add_region(Rect2(320, 0, 340, 190))
	player.position.x = 310
	await start("RoomCamera2D")
	add("GroupFraming2D", {targets = [add_mover(Vector2(300, 250))]}, camera)
	await wait_physics_frames(90)
	assert_gt(view().size.x, 500.0)
	player.position.x = 330
	await camera.slide_finished
	await trace(1)
	assert_view_inside(Rect2(small.position, small.size))


func test_regions_on_a_train_are_read_on_time_and_carry_a_slide(_variant):
	var train = add_mover()
	for x in [0, 320]:
		add_region(Rect2(x, 0, 320, 180), {}, train)
	player.reparent(train)
	player.position.x = 317
	await start("RoomCamera2D")
	watch_signals(camera)
	train.velocity.x = 600
	await wait_physics_frames(20)
	assert_signal_emit_count(camera, "room_changed", 0)
	player.position.x = 325
	var last = 160.0
	for i in 40:
		await wait_physics_frames(1)
		var aboard = centre().x - train.drawn.position().x
		assert_between(aboard - last, -0.01, 14.6)
		last = aboard
	assert_almost_eq(last, 480.0, 0.01)


func test_a_wide_gap_between_regions_is_crossed_with_the_player_in_view(_variant):
	add_region(Rect2(0, 0, 320, 180))
	add_region(Rect2(900, 0, 320, 180))
	player.position.x = 300
	await start("RoomCamera2D")
	watch_signals(camera)
	player.velocity.x = 240
	var centres = []
	for i in 200:
		centres.append(centre())
		await wait_physics_frames(1)
		# He reaches the edge where a slide between two rooms of the grid starts.
		assert_on_screen(player, -0.001 if player.position.x < 640 else -0.003)
	assert_lt(largest_step(centres), 16.0)
	assert_eq(centre(), Vector2(1060, 90))
	assert_signal_emit_count(camera, "room_changed", 3, "two rooms of the grid lie between")


func test_the_pause_ends_whatever_is_done_to_the_camera(_variant):
	for mischief in [
		func(): camera.set_physics_process(false),
		func(): camera.set_process(false),
		func(): camera.process_mode = PROCESS_MODE_DISABLED,
		func(): camera.target = null,
		func(): camera.enabled = false,
		func(): camera.reparent(player),
		func(): level.remove_child(camera),
	]:
		await start("RoomCamera2D", {pause_during_slide = true})
		player.position.x += 320
		await wait_physics_frames(5)
		assert_false(player.can_process())
		mischief.call()
		await wait_physics_frames(32)
		assert_true(player.can_process())
		camera.free()


func test_the_cameras_children_are_paused_with_the_game():
	await start("RoomCamera2D", {pause_during_slide = true})
	var child = add("Node", {}, camera)
	player.position.x += 320
	await wait_physics_frames(5)
	assert_false(child.can_process())


func test_a_disabled_camera_enters_no_region():
	var region = add_region(Rect2(0, 0, 320, 180))
	watch_signals(region)
	await start("RoomCamera2D", {enabled = false})
	assert_signal_emit_count(region, "entered", 0)
	camera.enabled = true
	await wait_physics_frames(2)
	assert_signal_emit_count(region, "entered", 1)


func test_a_slide_takes_the_same_path_in_its_own_pause():
	var paths = []
	for pauses in [false, true]:
		player.position.x = 160
		await start("RoomCamera2D", {pause_during_slide = pauses})
		player.position.x = 330
		paths.append(await trace(36))
		camera.free()
	for i in 36:
		assert_almost_eq(paths[1][i], paths[0][i], 0.001)
