extends "res://gallery_tests/gallery_case.gd"

var dialogue


func before_each():
	super()
	await open("twin_stick")
	dialogue = game.get_node("BossIntro/Dialogue")
	pilot.tilt("move", Vector2.LEFT)
	while not get_tree().paused:
		await wait_physics_frames(1)
	pilot.let_go()
	forget()


func test_the_shots_nest_and_unwind_to_the_hero():
	var shots = []
	while get_tree().paused:
		var shot = get_viewport().get_camera_2d().name
		if shots.is_empty() or shots[-1] != shot:
			shots.append(shot)
		pilot.tap("ui_accept")
		await wait_physics_frames(1)
	assert_eq(shots, [&"WideShot", &"CloseUp", &"WideShot", &"Camera"])
	assert_eq(places[0], places[-1], "the game waited")
	assert_gt(reversals(), 4, "the landing shook the view")
	assert_almost_eq(pilot.lean(), Vector2.ZERO, 2.0)
	forget()
	await pilot.wait(0.6)
	assert_lt(largest_step(), 2.0, "play resumes with no jump")
	assert_true(game.get_node("Enemies/Queen").can_process())


func test_the_close_up_overshoots_and_settles():
	await _until_she_speaks()
	var widths = views.map(func(view): return view.size.x)
	assert_false(game.get_node("Hud").visible)
	assert_between(widths.min(), 140.0, 155.0)
	assert_almost_eq(pilot.view().size.x, 160.0, 0.5)
	assert_true(pilot.view().has_point(game.get_node("Enemies/Queen").position))


func test_a_click_and_a_key_each_read_one_line():
	await _until_she_speaks()
	var first = dialogue.get_node("Line").text
	await click(Vector2(160, 140))
	assert_true(dialogue.visible and dialogue.get_node("Line").text != first)
	await press_key(KEY_SPACE)
	assert_false(dialogue.visible)


func test_leaving_in_a_blend_does_not_leave_the_menu_paused():
	await pilot.wait(0.3)
	await press_key(KEY_ESCAPE)
	assert_eq(get_tree().current_scene.name, &"Menu")
	assert_false(get_tree().paused)
	assert_eq(get_viewport().canvas_transform, Transform2D.IDENTITY)


func _until_she_speaks():
	while not dialogue.visible:
		await wait_physics_frames(1)
