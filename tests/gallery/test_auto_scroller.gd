extends "res://gallery_tests/gallery_case.gd"

var camera


func before_each():
	super()
	await open("auto_scroller")
	camera = game.get_node("Camera")
	hero = camera.get_node("Hero")


func test_the_view_scrolls_by_itself_and_the_balloon_cannot_leave_it():
	await pilot.hold("move", Vector2(-1, 1), 2.0)
	assert_almost_eq(travel().size, Vector2(110, 0), 2.0)
	assert_lt(largest_step(), 1.0)
	assert_hero_always_shown()
	assert_lt(hero.global_position.x - pilot.view().position.x, 15.0)


func test_the_whole_trip_stays_on_the_map_and_ends_at_the_lake():
	watch_signals(camera)
	camera.rail_speed = 600.0
	await pilot.wait(2.2)
	assert_signal_emit_count(camera, "rail_finished", 1)
	assert_eq(hud_text("Title"), "You have reached the lake")
	assert_almost_eq(pilot.view().get_center(), Vector2(1056, 208), 0.01)
	assert_gt(travel().size.y, 200.0, "it took the bends")
	assert_always_inside(tiles_area())


func test_the_balloon_collects_a_coin():
	var coin = game.get_node("Coins/Coin1")
	await pilot.hold("move", Vector2.RIGHT, 1.2)
	assert_false(is_instance_valid(coin))
	assert_eq(hud_text("Score"), "Coins 1/15")


func test_a_key_starts_the_trip_again():
	await pilot.wait(0.5)
	await press_key(KEY_R)
	assert_almost_eq(pilot.view().get_center(), Vector2(160, 112), 4.0)
