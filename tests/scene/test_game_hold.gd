extends "res://support/stage.gd"
## `pause_during_slide` stops the game, and the game's own pause stays the game's.

const Hero = preload("res://support/hero.gd")


## The hero runs on into the next room, and the slide has begun.
func start_slide():
	player = add(Hero.new(), {position = Vector2(120, 64), gravity = 0, walk = Vector2(60, 0)})
	await start("RoomCamera2D", {pause_during_slide = true})
	await camera.room_changed
	await wait_physics_frames(4)


func assert_stands_still(nodes, ticks):
	var places = func(): return nodes.map(func(node): return node.position)
	var before = places.call()
	await wait_physics_frames(ticks)
	assert_eq(places.call(), before)


func test_a_pause_menu_that_is_opened_in_the_slide_keeps_the_game_paused(_variant):
	for open in [func(): return true, func(): return not get_tree().paused]:
		await start_slide()
		var menu = add_mover()
		menu.process_mode = PROCESS_MODE_WHEN_PAUSED
		assert_false(menu.can_process())
		get_tree().paused = open.call()
		assert_true(menu.can_process())
		await assert_stands_still([player], 60)
		assert_true(get_tree().paused)
		get_tree().paused = false
		var before = player.position.x
		await wait_physics_frames(10)
		assert_almost_eq(player.position.x - before, 10.0, 0.01)
		camera.free()
		player.free()


func test_the_hold_goes_on_after_a_menu_that_closes_in_the_slide(_variant):
	var stone = add("RigidBody2D", {position = Vector2(0, 500)})
	await start_slide()
	for is_paused in [true, false]:
		get_tree().paused = is_paused
		await assert_stands_still([player, stone], 5)
	await camera.slide_finished
	var before = stone.position.y
	await wait_physics_frames(5)
	assert_gt(stone.position.y, before)


func test_it_stops_what_a_pause_stops_and_nothing_leaves_an_area():
	viewport.process_mode = PROCESS_MODE_ALWAYS
	level.process_mode = PROCESS_MODE_PAUSABLE
	var water = add("Area2D")
	add("CollisionShape2D", {shape = CircleShape2D.new()}, water).shape.radius = 1000
	watch_signals(water)
	await start_slide()
	assert_true(viewport.can_process())
	await assert_stands_still([player], 10)
	await wait_physics_frames(30)
	assert_signal_emit_count(water, "body_entered", 1)
	assert_signal_emit_count(water, "body_exited", 0)
	for node in [level, get_tree().root]:
		assert_eq(node.process_mode, PROCESS_MODE_PAUSABLE)
