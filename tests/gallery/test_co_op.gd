extends "res://gallery_tests/gallery_case.gd"

var friend


func before_each():
	super()
	await open("co_op")
	friend = game.get_node("Friend")


func test_the_view_widens_to_keep_both():
	assert_almost_eq(pilot.view().size.x, 320.0, 0.01)
	await _part(2.0)
	assert_almost_eq(pilot.view().get_center(), (hero.position + friend.position) / 2.0, 0.5)
	assert_almost_eq(pilot.view().size.x, friend.position.x - hero.position.x + 110.0, 1.0)
	assert_hero_always_shown()


func test_the_first_player_stays_in_view_when_both_do_not_fit():
	await _part(5.0)
	assert_false(pilot.view().has_point(friend.position))
	assert_hero_always_shown()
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


func test_each_half_of_a_split_screen_follows_its_player():
	await press_key(KEY_TAB)
	assert_true(game.get_node("SplitScreen").visible)
	await _part(3.5)
	for half in [["LeftView", hero], ["RightView", friend]]:
		var viewport = game.get_node("SplitScreen/" + half[0])
		assert_eq(viewport.world_2d, hero.get_world_2d())
		assert_almost_eq(pilot.view(viewport).get_center(), half[1].position, 0.5)
		assert_almost_eq(pilot.view(viewport).size, Vector2(160, 180), 0.01)
	await press_button(JOY_BUTTON_X)
	assert_false(game.get_node("SplitScreen").visible)


func test_both_players_pick_apples():
	await pilot.walk_to(game.get_node("Props/Apple1").position + Vector2(0, 4))
	await pilot.walk_to(game.get_node("Props/Apple7").position, friend)
	assert_eq(hud_text("Score"), "Apples 2/20")


func _part(seconds):
	pilot.tilt("hero", Vector2.LEFT)
	await pilot.hold("friend", Vector2.RIGHT, seconds)
	pilot.let_go()
	await pilot.wait(2.0)
