extends "res://gallery_tests/gallery_case.gd"


func before_each():
	super()
	await open("twin_stick")


func test_play_until_every_hive_is_gone():
	var routes = {
		"Hive1": [Vector2(500, 224)],
		"Hive4": [Vector2(552, 290)],
		"Hive3": [Vector2(520, 320), Vector2(220, 320)],
		"Hive2": [Vector2(170, 300), Vector2(170, 160)],
	}
	for hive_name in routes:
		for place in routes[hive_name]:
			await pilot.walk_to(place)
		await _destroy(game.get_node("Enemies/" + hive_name))
	await pilot.wait(0.1)
	assert_eq(hud_text("Score"), "Hives 4/4  Well done!")
	assert_hero_always_shown()
	assert_always_inside(tiles_area().grow(180.0 / 16.0))


func test_the_device_used_last_aims():
	_remove_hives()
	# A stick at full tilt fires, and the recoil would add to the lean.
	hero.get_node("Gun").set_physics_process(false)
	move_mouse(Vector2(60, 90))
	await pilot.wait(1.5)
	assert_almost_eq(pilot.lean(), Vector2(-30, 0), 0.1)
	await pilot.hold("aim", Vector2.DOWN, 1.5)
	assert_almost_eq(pilot.lean(), Vector2(0, 40), 0.1)
	await pilot.wait(1.5)
	assert_almost_eq(pilot.lean(), Vector2.ZERO, 0.1, "the parked mouse does not pull")


func test_a_hive_pulls_until_its_blast_has_shaken_the_view():
	var hive = game.get_node("Enemies/Hive1")
	hive.get_node("Timer").stop()
	game.get_node("Enemies/Hive4").queue_free()
	await pilot.walk_to(Vector2(490, 224))
	await pilot.wait(1.5)
	assert_almost_eq(pilot.lean(), (hive.position - hero.position) * 0.3, 0.1)
	await _destroy(hive)
	forget()
	await pilot.wait(0.5)
	assert_gt(reversals(), 4)
	await pilot.wait(2.0)
	assert_almost_eq(pilot.lean(), Vector2.ZERO, 0.1)


func test_a_shot_kicks_the_view_backwards():
	_remove_hives()
	Input.action_press("fire")
	await wait_physics_frames(2)
	pilot.let_go()
	await pilot.wait(0.6)
	assert_almost_eq(travel().position - hero.position, Vector2(-1.5, 0), 0.2)
	assert_almost_eq(pilot.lean(), Vector2.ZERO, 0.01)


func test_a_blast_is_felt_less_from_further_away():
	var widths = []
	for hive_name in ["Hive1", "Hive2"]:
		var hive = game.get_node("Enemies/" + hive_name)
		hive.get_node("PoiMarker2D").free()
		hive.position = hero.position + Vector2(60 if widths.is_empty() else 400, 0)
		hive.explode()
		forget()
		await pilot.wait(0.8)
		widths.append(travel().size.length())
	assert_between(widths[1], 0.1, widths[0] / 3.0)


func _destroy(hive):
	while is_instance_valid(hive):
		pilot.tilt("aim", hero.position.direction_to(hive.position))
		await wait_physics_frames(1)
	pilot.let_go()


func _remove_hives():
	game.get_node("Enemies").queue_free()
