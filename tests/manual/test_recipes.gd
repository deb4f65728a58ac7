# gdlint: disable=max-public-methods
extends "res://manual/manual_case.gd"
## Builds each recipe in docs/recipes.md from its table and script, and checks what it promises.

const Hero = preload("res://support/hero.gd")

var page = Page.new("recipes.md")


func prepare(recipe):
	build(Node2D.new(), page, ["", recipe])


func cook(recipe):
	prepare(recipe)
	await play()


func node_at(position):
	var node = Node2D.new()
	node.position = position
	return node


func run_player(velocity):
	player.set_script(Hero)
	player.gravity = 0
	player.walk = velocity
	player.set_physics_process(true)


func test_every_recipe_has_a_test():
	for recipe in page.sections.keys().slice(1):
		assert_true(has_method("test_" + recipe.to_snake_case()), recipe)
		assert_true(page.has_instructions(recipe), recipe)


func test_zoom_in_for_a_boss():
	await cook("Zoom in for a boss")
	assert_eq(centre(), Vector2.ZERO)
	level.introduce_boss()
	await wait(2.2)
	assert_almost_eq(centre(), Vector2(900, 0), 0.1)
	assert_almost_eq(view().size, VIEW / 2, 0.1)
	await wait(1.5)
	assert_true(camera.is_current())
	assert_almost_eq(view().position, -VIEW / 2, 0.1)


func test_frame_a_conversation():
	await cook("Frame a conversation")
	var speaker = node_at(Vector2(200, 0))
	level.add_child(speaker)
	await level.start_talking(speaker)
	await wait(0.1)
	assert_true(get_tree().paused)
	assert_almost_eq(centre(), Vector2(100, 0), 0.1)
	assert_almost_eq(view().size.x, 500.0, 0.1)
	await level.stop_talking()
	await wait(0.1)
	assert_false(get_tree().paused)
	assert_almost_eq(view().position, -VIEW / 2, 0.1)


func test_zoom_out_for_a_sprint():
	await cook("Zoom out for a sprint")
	for step in [[true, 0.8], [false, 1.0]]:
		level.set_sprinting(step[0])
		await wait(0.5)
		assert_almost_eq(view().size, VIEW / step[1], 0.1)


func test_look_down_a_pit():
	await cook("Look down a pit")
	for step in [[500, 200], [0, 0]]:
		player.position.x = step[0]
		await wait(4.0)
		assert_almost_eq(centre(), Vector2(step[0], step[1]), 1.0)


func test_let_the_player_look_up_and_down():
	await cook("Let the player look up and down")
	await hold("ui_down", 2.0)
	assert_almost_eq(centre(), Vector2(0, 200), 0.1)
	await wait(2.0)
	assert_almost_eq(centre(), Vector2.ZERO, 0.1)


func test_point_out_a_treasure():
	await cook("Point out a treasure")
	assert_eq(centre(), Vector2.ZERO)
	player.position.x = 500
	await wait(3.0)
	assert_almost_eq(centre().x, 650.0, 1.0)
	level.get_node("Chest").hide()
	await wait(3.0)
	assert_almost_eq(centre().x, 500.0, 1.0)


func test_look_the_way_the_player_faces():
	await cook("Look the way the player faces")
	assert_almost_eq(centre().x, 120.0, 0.1)
	await hold("ui_left", 0.1)
	await wait(3.0)
	assert_almost_eq(centre().x, -120.0, 1.0)


func test_go_room_by_room():
	await cook("Go room by room")
	var rooms = camera.get_node("Rooms")
	watch_signals(rooms)
	player.position.x = 600
	await wait(0.2)
	assert_false(player.can_process())
	await wait(1.0)
	assert_almost_eq(view().position, Vector2(576, -324), 0.1)
	for stop in [Vector2(2000, 0), Vector2(2000, 900)]:
		player.position = stop
		await wait(3.0)
	assert_almost_eq(centre(), Vector2(2304, 900), 1.0)
	assert_signal_emit_count(rooms, "room_changed", 1)


func test_shut_the_view_in_an_arena():
	await cook("Shut the view in an arena")
	var boss = Node2D.new()
	level.add_child(boss)
	level.fight(boss)
	await wait(2.0)
	assert_almost_eq(view().position.x, -100.0, 0.1)
	boss.queue_free()
	await wait(4.0)
	assert_almost_eq(centre(), Vector2.ZERO, 1.0)


func test_scroll_by_itself():
	prepare("Scroll by itself")
	var route = level.get_node("Route")
	route.curve = Curve2D.new()
	route.curve.add_point(Vector2.ZERO)
	route.curve.add_point(Vector2(900, 0))
	watch_signals(camera)
	await play()
	assert_eq(player.position, Vector2.ZERO, "the player starts where they were put")
	await wait(6.0)
	assert_almost_eq(centre(), Vector2(900, 0), 0.1)
	assert_almost_eq(player.position, Vector2(view().position.x + 32, 0), 0.1)
	assert_signal_emit_count(camera, "rail_finished", 1)


func test_run_for_ever():
	prepare("Run for ever")
	player.position.x = 1800
	player.add_to_group("world")
	await play()
	run_player(Vector2(600, 0))
	await wait(3.5)
	var probe = func(): return viewport.canvas_transform * player.drawn.position()
	var on_screen = await record(probe, 1.0)
	assert_lt(player.position.x, 1000.0)
	assert_lt(furthest(on_screen, on_screen[0]), 0.1)


func test_shake_for_an_explosion():
	await cook("Shake for an explosion")
	level.get_node("Barrel").explode()
	assert_gt(furthest(await record(centre, 1.0), Vector2.ZERO), 5.0)
	assert_eq(centre(), Vector2.ZERO)


func test_add_recoil_and_a_hit_stop():
	await cook("Add recoil and a hit stop")
	level.fire(Vector2.RIGHT)
	var recoil = await record(func(): return centre().x, 1.0)
	assert_almost_eq(recoil.min(), -12.0, 1.0)
	level.land_heavy_blow()
	assert_gt(furthest(await record(centre, 0.1), Vector2.ZERO), 2.0)
	assert_eq(Engine.time_scale, 0.0)
	await wait(0.2)
	assert_eq(Engine.time_scale, 1.0)


func test_add_a_motion_slider():
	await cook("Add a motion slider")
	for scale in [0.0, 1.0]:
		level._on_motion_slider_value_changed(scale)
		camera.shake(1.0)
		assert_eq(furthest(await record(centre, 0.3), Vector2.ZERO) > 0.0, scale > 0.0)


func test_respawn():
	prepare("Respawn")
	level.player_scene = PackedScene.new()
	level.player_scene.pack(autofree(Node2D.new()))
	level.checkpoint = Vector2(700, 100)
	await play()
	player.queue_free()
	await wait(0.9)
	assert_eq(centre(), Vector2.ZERO)
	await wait(0.2)
	assert_eq(centre(), Vector2(700, 100))


func test_keep_every_player_in_view():
	await cook("Keep every player in view")
	level.join(node_at(Vector2(1600, 0)))
	await wait(4.0)
	assert_almost_eq(view().position.x, -150.0, 1.0)
	assert_almost_eq(view().end.x, 1750.0, 1.0)
	player.queue_free()
	await wait(4.0)
	assert_almost_eq(centre(), Vector2(1600, 0), 1.0)


func test_browse_a_map():
	await cook("Browse a map")
	await hold("ui_right", 0.5)
	assert_gt(centre().x, 200.0)
	var unit = node_at(Vector2(-300, 200))
	level.add_child(unit)
	level.show_unit(unit)
	await wait(3.0)
	assert_almost_eq(centre(), unit.position, 1.0)


func test_point_to_a_goal_off_screen():
	await cook("Point to a goal off screen")
	assert_almost_eq(level.icon.position, Vector2(VIEW.x - 64, VIEW.y / 2 + 100), 0.1)
	run_player(Vector2(300, 0))
	await wait(2.0)
	var gap = func(): return level.icon.position - viewport.canvas_transform * level.goal.position
	assert_lt(furthest(await record(gap, 1.0), Vector2.ZERO), 0.01)
