extends "res://gallery_tests/gallery_case.gd"


func before_each():
	super()
	await open("platformer")


func test_play_to_the_flag():
	await _reach_the_raft()
	await _board_the_raft()
	await _wait_for_raft(func(x): return x > 755.0)
	for leg in [[0, 820], [880, 930], [960, 1010], [1040, 1090]]:
		if leg[0]:
			await pilot.run_to(leg[0])
		await pilot.jump_to(leg[1])
	await pilot.run_to(1345)
	await pilot.jump_to(1410)
	await pilot.run_to(1510)
	await pilot.wait(1.5)
	assert_almost_eq(pilot.view().size, Vector2(160, 90), 0.01, "the close-up")
	await pilot.run_to(1420)
	await pilot.wait(1.0)
	assert_almost_eq(pilot.view().size, Vector2(320, 180), 0.01)
	assert_hero_always_shown()
	assert_always_inside(game.get_node("View/Game/Bounds").get_rect())
	assert_lt(largest_step(), 12.0)


func test_a_jump_leaves_the_view_level_and_a_ledge_raises_it():
	await pilot.run_to(112)
	await pilot.jump_to(112)
	assert_gt(places[0].y - places.map(func(place): return place.y).min(), 48.0)
	assert_lt(travel().size.y, 0.01)
	await pilot.jump_to(170)
	await pilot.wait(2.0)
	assert_almost_eq(travel().size.y, 48.0, 0.5)


func test_a_tap_keeps_the_lead_and_a_turn_flips_it():
	await pilot.run_to(290)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean().x, 48.0, 0.5)
	await pilot.hold("move", Vector2.LEFT, 0.08)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean().x, 48.0, 0.5)
	await pilot.run_to(230)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean().x, -48.0, 0.5)


func test_riding_the_raft_back_does_not_flip_the_lead():
	await _reach_the_raft()
	await _board_the_raft()
	forget()
	await pilot.wait(6.0)
	assert_gt(travel().size.x, 110.0)
	for i in views.size():
		assert_gt(views[i].get_center().x - places[i].x, 25.0)


func test_a_fall_cuts_back_to_the_start():
	await pilot.run_to(290)
	await pilot.jump_to(350)
	pilot.tilt("move", Vector2.RIGHT)
	while hero.position.x > 100.0:
		await wait_physics_frames(1)
	pilot.let_go()
	await wait_physics_frames(1)
	assert_almost_eq(pilot.view().position.x, 0.0, 5.0, "there at once, but for the shake")


func test_the_game_is_in_a_crisp_view_whose_choice_a_key_switches():
	var crisp = hero.get_viewport().get_parent()
	assert_eq([crisp.resolution, crisp.steady_target], [Vector2i(320, 180), false])
	await press_key(KEY_TAB)
	assert_true(crisp.steady_target)


func _reach_the_raft():
	for leg in [[290, 350], [424, 492]]:
		await pilot.run_to(leg[0])
		await pilot.jump_to(leg[1])
	await pilot.run_to(596)


func _board_the_raft():
	await _wait_for_raft(func(x): return x > 700.0)
	await _wait_for_raft(func(x): return x < 645.0)
	await pilot.jump_to(636)


func _wait_for_raft(is_there):
	while not is_there.call(game.get_node("View/Game/Raft").position.x):
		await wait_physics_frames(1)
