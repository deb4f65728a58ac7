extends "res://manual/manual_case.gd"
## Each step of docs/tutorial-2d.md does what it says.


func play_to(step):
	if level:
		level.free()
	build_steps(Node2D.new(), Page.new("tutorial-2d.md"), step)
	await play()


func lead_in_a_run():
	player.position.x = 2150
	camera.snap()
	await hold("ui_right", 2.0)
	return centre().x - player.position.x


func heave_in_a_jump():
	await wait(2.0)
	var rest = centre()
	hold("ui_accept", 0.1)
	return furthest(await record(centre, 1.0), rest)


func test_the_player_can_jump_onto_the_step_the_ledge_and_the_far_side():
	await play_to(2)
	for jump in [[Vector2(760, 568), 448], [Vector2(1160, 448), 328], [Vector2(1880, 568), 568]]:
		player.position = jump[0]
		await wait(0.2)
		hold("ui_accept", 0.1)
		await hold("ui_right", 0.9)
		assert_true(player.is_on_floor())
		assert_almost_eq(player.position.y, jump[1], 1.0)


func test_the_preset_looks_ahead_and_stays_level_in_a_jump():
	await play_to(3)
	assert_lt(await heave_in_a_jump(), 0.5)
	assert_gt(await lead_in_a_run(), 100.0)


func test_bounds_hide_the_end_of_the_level():
	await play_to(3)
	assert_lt(view().position.x, -200.0)
	await play_to(4)
	assert_almost_eq(view().position.x, 0.0, 0.01)


func test_the_view_widens_at_the_pit():
	await play_to(5)
	player.position.x = 1850
	await wait(1.0)
	assert_almost_eq(view().size, VIEW / 0.75, 0.1)


func test_a_fall_cuts_to_the_start_and_shakes():
	await play_to(6)
	await wait(1.5)
	var start = centre()
	player.position.x = 2000
	while player.position.x > 1000:
		await wait_process_frames(1)
	assert_between(furthest(await record(centre, 0.3), start), 3.0, 40.0)
	assert_almost_eq(view().size, VIEW, 0.1)


func test_the_recording_has_a_fault_only_with_the_slow_camera():
	var route = func():
		for seconds in [1.15, 0.9, 1.75]:
			await hold("ui_right", seconds)
			hold("ui_accept", 0.1)
		await hold("ui_right", 1.0)
	var kinds = await faults_around_last_step(Node2D, Page.new("tutorial-2d.md"), route)
	assert_eq(kinds[0], [])
	assert_true("lost" in kinds[1], str(kinds))
