extends "res://gallery_tests/gallery_case.gd"
## Plays the duel, the range, the house, the strategy map and the race.


func camera():
	return get_viewport().get_camera_3d()


func place_on_screen(node):
	return (
		camera().unproject_position(node.global_position) / get_viewport().get_visible_rect().size
	)


func is_shown(node):
	return camera().is_position_in_frustum(
		node.get_global_transform_interpolated().origin + Vector3.UP
	)


func test_both_duellists_stay_in_view_through_leaps():
	await open("duel")
	var lost = [0, 0]
	var highest = 0.0
	for frame in 1200:
		pilot.tilt("move", Vector2.from_angle(frame / 50.0))
		await wait_process_frames(1)
		highest = maxf(highest, camera().look_target.position.y)
		var is_at_wall = (
			maxf(absf(camera().target.position.x), absf(camera().target.position.z)) > 19
		)
		lost[int(is_at_wall)] += int(not [camera().target, camera().look_target].all(is_shown))
	assert_gt(highest, 4.0)
	assert_eq(lost[0], 0)
	assert_lt(lost[1], 90, "a wall leaves no room to show a golem that is overhead")


func test_a_shot_hits_the_ball_under_the_crosshair():
	await open("range")
	Input.action_press("fire")
	await pilot.wait(0.1)
	assert_eq(hud_text("Score"), "Targets 1/6")
	assert_gt(camera().global_rotation_degrees.x, 1.0, "recoil")
	await pilot.wait(0.5)
	assert_almost_eq(camera().global_rotation_degrees.x, 0.0, 0.01)


func test_each_room_has_its_camera_and_the_conversation_cuts_to_and_fro():
	await open("house")
	var runner = game.get_node("Runner")
	for room in [[-10, &"LibraryCamera"], [0, &"HallCamera"], [7, &"StudyCamera"]]:
		runner.position = Vector3(room[0], 0, 0)
		await pilot.wait(1.5)
		assert_eq([camera().name, is_shown(runner)], [room[1], true])
	runner.position = game.get_node("Rug").position
	await pilot.wait(1.5)
	assert_almost_eq(place_on_screen(game.get_node("Keeper/Head")), Vector2(0.64, 0.38), 0.01)
	await pilot.wait(2.0)
	assert_almost_eq(place_on_screen(runner.get_node("Head")), Vector2(0.36, 0.38), 0.01)
	await pilot.wait(4.0)
	assert_eq(camera().name, &"StudyCamera")


func test_the_strategy_view_stops_at_the_coast():
	await open("strategy")
	await pilot.hold("move", Vector2.RIGHT, 4.0)
	pilot.tap("jump")
	assert_almost_eq(game.get_child(-1).position.x, 45.0, 0.5)


func test_each_racer_stays_in_his_half():
	await open("race")
	var view = game.get_node("View")
	pilot.tilt("hero", Vector2.UP)
	for step in 24:
		await pilot.wait(0.6)
		for car in [game.get_node("LeftCar"), game.get_node("RightCar")]:
			assert_true(view.get_pane_rect(car).has_point(view.world_to_screen(car, car.position)))
	assert_eq(game.get_node("Hud/LeftPlace").text, "Winner!")
