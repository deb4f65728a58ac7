extends "res://gallery_tests/gallery_case.gd"

var friend


func before_each():
	super()
	await open("co_op")
	friend = game.get_node("Friend")


func test_the_other_view_widens_to_keep_both():
	await press_key(KEY_TAB)
	assert_almost_eq(pilot.view().size.x, 320.0, 0.01)
	await _part(2.0)
	assert_almost_eq(pilot.view().get_center(), (hero.position + friend.position) / 2.0, 0.5)
	assert_almost_eq(pilot.view().size.x, friend.position.x - hero.position.x + 110.0, 1.0)
	assert_hero_always_shown()


func test_the_other_view_favours_neither_player():
	await press_button(JOY_BUTTON_X)
	await _part(5.0)
	assert_almost_eq(pilot.view().get_center(), (hero.position + friend.position) / 2.0, 1.0)
	assert_always_inside(tiles_area())


func test_leaving_and_joining_ease():
	await _part(2.0)
	forget()
	await press_key(KEY_J)
	await pilot.wait(3.0)
	assert_almost_eq(pilot.lean(), Vector2.ZERO, 0.5)
	assert_almost_eq(pilot.view().size.x, 320.0, 0.5)
	await press_button(JOY_BUTTON_B)
	await pilot.hold("friend", Vector2.RIGHT, 1.0)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean(), Vector2(45, 0), 1.0)
	assert_lt(largest_step(), 25.0)
	assert_hero_always_shown()


func test_the_screen_splits_and_merges():
	await _part(3.5)
	assert_eq(_open_panes().size(), 1)
	assert_almost_eq(pilot.lean(), Vector2(80, 0), 0.5)
	assert_almost_eq(_open_panes()[0].canvas_transform * friend.position, Vector2(240, 90), 0.5)
	pilot.tilt("hero", Vector2.RIGHT)
	await pilot.hold("friend", Vector2.LEFT, 3.0)
	assert_eq(_open_panes(), [])
	assert_lt(largest_step(), 2.0)
	assert_hero_always_shown()
	assert_always_inside(tiles_area())


func test_both_players_pick_apples():
	await pilot.walk_to(game.get_node("Props/Apple1").position + Vector2(0, 4))
	await pilot.walk_to(game.get_node("Props/Apple7").position, friend)
	assert_eq(hud_text("Score"), "Apples 2/20")


func _part(seconds):
	pilot.tilt("hero", Vector2.LEFT)
	await pilot.hold("friend", Vector2.RIGHT, seconds)
	pilot.let_go()
	await pilot.wait(2.0)


func _open_panes():
	return game.get_node("SplitView").get_children(true).filter(
		func(pane): return pane.render_target_update_mode != SubViewport.UPDATE_DISABLED
	)
