extends "res://gallery_tests/gallery_case.gd"


func before_each():
	super()
	await open("metroidvania")


func test_play_round_every_room():
	_assert_in("Gate", 320.0)
	for leg in [[440, 490], [664, 710]]:
		await pilot.run_to(leg[0])
		await pilot.jump_to(leg[1])
	_assert_in("Hall", 320.0)
	await pilot.run_to(1312)
	await pilot.wait(1.0)
	assert_almost_eq(pilot.view().get_center(), _room("Shrine").get_center(), 0.01)
	assert_almost_eq(pilot.view().size.x, 160.0, 0.01)
	await pilot.run_to(1056)
	for x in [1060, 1110, 1050]:
		await pilot.jump_to(x, 2)
	await pilot.wait(0.5)
	_assert_in("Shaft", 320.0)
	await pilot.run_to(1016)
	await pilot.jump_to(950, 2)
	await pilot.run_to(640)
	_assert_in("Cavern", 320.0 / 0.75)
	await pilot.jump_to(580, 2)
	await pilot.run_to(410)
	await pilot.jump_to(350)
	await pilot.run_to(264)
	await pilot.wait(0.5)
	_assert_in("Gate", 320.0)


func test_the_game_waits_for_a_slide():
	await pilot.run_to(310)
	assert_lt(travel().size.length(), 0.01, "the lean never shows the next room early")
	pilot.tilt("move", Vector2.RIGHT)
	await _until_paused(true)
	forget()
	await _until_paused(false)
	assert_eq(places[0], places[-2])
	assert_gt(travel().size.x, 310.0)
	assert_between(views.size(), 25, 30)


func test_the_view_leans_inside_a_large_room():
	await pilot.run_to(440)
	await pilot.jump_to(490)
	await pilot.run_to(640)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean().x, 40.0, 0.5)


func test_leaving_in_a_slide_does_not_leave_the_menu_paused():
	pilot.tilt("move", Vector2.RIGHT)
	await _until_paused(true)
	await press_key(KEY_ESCAPE)
	assert_eq(get_tree().current_scene.name, &"Menu")
	assert_false(get_tree().paused)


func _until_paused(is_paused):
	while get_tree().paused != is_paused:
		await wait_physics_frames(1)


func _room(room_name):
	var region = game.get_node("Rooms/" + room_name)
	return Rect2(region.position, region.size)


func _assert_in(room_name, width):
	assert_eq(hud_text("Title"), "The " + room_name)
	assert_almost_eq(pilot.view().size.x, width, 0.01, room_name)
	assert_true(_room(room_name).grow(0.01).encloses(pilot.view()), str(pilot.view()))
	assert_true(pilot.view().has_point(hero.position), room_name)
