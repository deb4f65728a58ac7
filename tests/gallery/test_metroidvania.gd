extends "res://gallery_tests/gallery_case.gd"


func before_each():
	super()
	await open("metroidvania")


func test_play_round_every_room():
	_assert_in("Gate", 320.0)
	for leg in [[440, 490], [664, 710]]:
		await pilot.run_to(leg[0])
		await pilot.jump_to(leg[1])
	await pilot.run_to(800)
	_assert_in("Hall", 320.0)
	await pilot.run_to(1312)
	await pilot.wait(1.0)
	assert_almost_eq(pilot.view().get_center(), _room("Shrine").get_center(), 0.01)
	assert_almost_eq(pilot.view().size.x, 160.0, 0.01)
	await pilot.run_to(1056)
	for x in [1060, 1110, 1050]:
		await pilot.jump_to(x, 2)
	await pilot.wait(0.5)
	_assert_in("Hall", 320.0)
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
	await _start_at(Vector2(760, 488))
	await pilot.run_to(840)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean().x, 40.0, 0.5)


func test_the_view_turns_the_corner_of_the_hall_without_a_slide():
	await _start_at(Vector2(860, 488))
	watch_signals(game.get_node("Camera"))
	await pilot.run_to(1056)
	for x in [1060, 1110, 1050]:
		await pilot.jump_to(x, 2)
	assert_lt(pilot.view().end.y, 400.0, "it has gone up the shaft")
	await pilot.run_to(940)
	await pilot.run_to(860)
	assert_signal_emit_count(game.get_node("Camera"), "room_changed", 0)
	assert_eq(views.filter(func(view): return not _is_inside("Hall", view)).slice(0, 1), [])
	assert_hero_always_shown()
	assert_lt(largest_step(), 17.0, "no more than a slide between rooms")


func test_the_zone_closes_in_on_the_owl_and_lets_go():
	await _start_at(Vector2(540, 488))
	await pilot.run_to(660)
	assert_almost_eq(pilot.view().size.x, 320.0 / 1.5, 0.01)
	assert_almost_eq(pilot.view().get_center().x, game.get_node("Props/Owl").position.x, 0.01)
	await pilot.jump_to(720)
	await pilot.wait(0.9)
	_assert_in("Hall", 320.0)
	assert_hero_always_shown()
	assert_lt(largest_step(), 7.0)


func test_holding_up_peeks_up_the_shaft_and_comes_back():
	await _start_at(Vector2(1056, 488))
	var rest = pilot.view()
	await pilot.hold("move", Vector2.UP, 1.2)
	assert_almost_eq(rest.position.y - pilot.view().position.y, 32.0, 0.1)
	await pilot.wait(1.2)
	assert_almost_eq(pilot.view().position, rest.position, 0.05)
	assert_hero_always_shown()


func test_leaving_in_a_slide_does_not_leave_the_menu_paused():
	pilot.tilt("move", Vector2.RIGHT)
	await _until_paused(true)
	await press_key(KEY_ESCAPE)
	assert_eq(get_tree().current_scene.name, &"Menu")
	assert_true(get_tree().current_scene.can_process())


func _start_at(place):
	hero.position = place
	hero.air_jumps = 1
	hero.reset_physics_interpolation()
	game.get_node("Camera").snap()
	await pilot.wait(0.1)
	forget()


func _until_paused(is_paused):
	while get_tree().root.can_process() == is_paused:
		await wait_physics_frames(1)


func _room(room_name):
	var region = game.get_node("Rooms/" + room_name)
	return Rect2(region.position, region.size)


## An L that holds all four corners of a view holds the whole view.
func _is_inside(room_name, view):
	var region = game.get_node("Rooms/" + room_name)
	if region.outline.is_empty():
		return _room(room_name).grow(0.01).encloses(view)
	var box = view.grow(-0.01)
	return [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE].all(
		func(corner):
			var point = region.to_local(box.position + box.size * corner)
			return Geometry2D.is_point_in_polygon(point, region.outline)
	)


func _assert_in(room_name, width):
	assert_eq(hud_text("Title"), "The " + room_name)
	assert_almost_eq(pilot.view().size.x, width, 0.01, room_name)
	assert_true(_is_inside(room_name, pilot.view()), str(pilot.view()))
	assert_true(pilot.view().has_point(hero.position), room_name)
