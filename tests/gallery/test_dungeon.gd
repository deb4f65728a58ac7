extends "res://gallery_tests/gallery_case.gd"

const START = Vector2(480, 264)


func before_each():
	super()
	await open("dungeon")


func test_number_keys_pick_each_camera_without_a_jump():
	await pilot.walk_to(Vector2(400, 264))
	forget()
	for number in [2, 3, 4, 5, 6, 7, 8, 1]:
		await press_key(KEY_0 + number)
		await pilot.wait(0.5)
		assert_eq(get_viewport().get_camera_2d().get_index(), number - 1)
		assert_true(hud_text("Title").begins_with(str(number)), hud_text("Title"))
	assert_gt(travel().size.x, 79.0, "the room's centre is 80 px from the hero")
	assert_lt(largest_step(), 10.0)


func test_shoulder_buttons_go_round():
	await press_button(JOY_BUTTON_LEFT_SHOULDER)
	assert_eq(get_viewport().get_camera_2d().name, &"TwoTargets")
	await press_button(JOY_BUTTON_RIGHT_SHOULDER)
	assert_eq(get_viewport().get_camera_2d().name, &"Locked")


func test_locked_stays_on_the_hero():
	await pilot.hold("move", Vector2.LEFT, 1.0)
	assert_gt(travel().size.x, 85.0)
	assert_lt(pilot.lean().length(), 1.6, "an interpolated picture is up to one step old")


func test_smooth_trails_and_catches_up():
	await _choose(2)
	await pilot.hold("move", Vector2.LEFT, 1.0)
	assert_between(pilot.lean().x, 29.0, 34.0)
	await pilot.wait(2.0)
	assert_lt(pilot.lean().length(), 0.5)


func test_dead_zone_moves_only_when_pushed():
	await _choose(3)
	await pilot.walk_to(START + Vector2(-50, 20))
	assert_lt(travel().size.length(), 0.01)
	await pilot.walk_to(START + Vector2(-100, 20))
	await pilot.wait(0.1)
	assert_almost_eq(pilot.lean().x, 55.0, 0.1)


func test_rooms_hold_still_and_slide_by_one_room():
	await _choose(4)
	await pilot.walk_to(Vector2(630, 264))
	assert_lt(travel().size.length(), 0.01)
	await pilot.walk_to(Vector2(720, 264))
	assert_almost_eq(pilot.view().get_center(), START + Vector2(320, 0), 0.01)
	assert_between(largest_step(), 10.0, 15.0)


func test_look_ahead_leads_the_walk():
	await _choose(5)
	await pilot.hold("move", Vector2.DOWN, 1.0)
	assert_almost_eq(pilot.lean(), Vector2(0, 43), 2.0)


func test_a_chest_draws_the_view_and_opens():
	await _choose(6)
	var chest = game.get_node("Props/Chest1")
	assert_lt(pilot.lean().length(), 0.01)
	await pilot.walk_to(Vector2(760, 264))
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean(), (chest.position - hero.position) * 0.6, 0.5)
	assert_eq(chest.frame, 0)
	await pilot.walk_to(Vector2(794, 264))
	assert_eq(chest.frame, 1)
	assert_eq(hud_text("Score"), "Coins 4/18")


func test_aim_leans_toward_the_cursor():
	await _choose(7)
	move_mouse(Vector2(260, 50))
	await pilot.wait(1.5)
	assert_almost_eq(pilot.lean(), Vector2(45, -18), 0.1)
	assert_almost_eq(game.get_node("Overlay/Reticle").position, Vector2(260, 50), 0.1)


func test_two_targets_zoom_out_to_keep_the_slime():
	await _choose(8)
	await pilot.walk_to(Vector2(260, 264))
	await pilot.wait(1.0)
	assert_gt(pilot.view().size.x, 400.0)
	assert_true(pilot.view().has_point(game.get_node("Slime").position))
	assert_hero_always_shown()


func _choose(number):
	pilot.tap("mode_%d" % number)
	await pilot.wait(1.0)
	forget()
