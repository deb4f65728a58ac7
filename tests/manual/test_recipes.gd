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


func test_use_a_camera_for_each_state():
	await cook("Use a camera for each state")
	for step in [[true, 0.8], [false, 1.0]]:
		level.set_swimming(step[0])
		await wait(0.7)
		assert_almost_eq(view().size, VIEW / step[1], 0.1)


func test_add_a_minimap():
	await cook("Add a minimap")
	var zone = ShotZone2D.new()
	zone.zoom = 2
	level.add_child(zone)
	player.position = Vector2(100, 50)
	await wait(4.0)
	var shown = level.map.canvas_transform.affine_inverse() * Rect2(0, 0, 200, 120)
	assert_eq(level.map.world_2d, viewport.world_2d)
	assert_almost_eq(shown.size, Vector2(2000, 1200), 0.1)
	assert_almost_eq(shown.get_center(), player.position, 1.0)
	assert_almost_eq(view().size, VIEW / 2, 0.1)


func test_load_a_scene_for_each_room():
	await cook("Load a scene for each room")
	for corner in [Vector2(-200, -100), Vector2(300, -500)]:
		var room = autofree(node_at(corner))
		for row in [["Bounds", ReferenceRect.new()], ["Entrance", node_at(Vector2(50, 50))]]:
			row[1].name = row[0]
			row[1].set("size", VIEW * 2)
			room.add_child(row[1])
		level.enter_room(packed(room))
		assert_lt(furthest(await record(func(): return view().position, 0.5), corner), 0.1)


func test_make_a_brawler():
	await cook("Make a brawler")
	run_player(Vector2(300, 0))
	await wait(2.5)
	var boss = Node2D.new()
	level.add_child(boss)
	level.fight(boss)
	await wait(5.0)
	assert_almost_eq(view().position.x, 400.0, 0.1)
	assert_almost_eq(player.position.x, view().end.x - 32, 6.0)
	boss.queue_free()
	await wait(2.0)
	player.walk = Vector2(-300, 0)
	var lefts = await record(func(): return view().position.x, 4.0)
	assert_gt(lefts[0], 800.0)
	assert_almost_eq(lefts[-1], lefts.max(), 0.01)
	assert_almost_eq(player.position.x, lefts[-1] + 32, 6.0)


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


func test_run_forever():
	prepare("Run forever")
	player.position.x = 1800
	player.add_to_group("world")
	await play()
	run_player(Vector2(600, 0))
	await wait(3.5)
	var probe = func(): return viewport.canvas_transform * player.drawn.position()
	var on_screen = await record(probe, 1.0)
	assert_lt(player.position.x, 1000.0)
	assert_lt(furthest(on_screen, on_screen[0]), 0.1)


func test_shake_the_screen_for_an_explosion():
	await cook("Shake the screen for an explosion")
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


func test_respawn_the_player():
	prepare("Respawn the player")
	level.player_scene = PackedScene.new()
	level.player_scene.pack(autofree(Node2D.new()))
	level.checkpoint = Vector2(700, 100)
	await play()
	player.queue_free()
	await wait(0.9)
	assert_eq(centre(), Vector2.ZERO)
	await wait(0.2)
	assert_eq(centre(), Vector2(700, 100))


func test_let_players_join():
	await cook("Let players join")
	level.join(node_at(Vector2(1600, 0)))
	await wait(4.0)
	assert_almost_eq(view().position.x, -150.0, 1.0)
	assert_almost_eq(view().end.x, 1750.0, 1.0)
	player.queue_free()
	await wait(4.0)
	assert_almost_eq(centre(), Vector2(1600, 0), 1.0)


func test_play_online():
	await cook("Play online")
	for row in [[1, 300], [2, -300]]:
		var joined = node_at(Vector2(row[1], 0))
		joined.set_multiplayer_authority(row[0])
		level.add_child(joined)
		level._on_player_spawned(joined)
		await wait(0.1)
		assert_eq(centre(), Vector2(300, 0))


func test_fit_a_phone():
	await cook("Fit a phone")
	for size in [Vector2i(VIEW), Vector2i(1404, 648), Vector2i(1152, 864)]:
		viewport.size = size
		await wait(4.0)
		assert_almost_eq(viewport.canvas_transform.origin, Vector2(size) * Vector2(0.5, 0.375), 1.0)


func test_point_to_a_goal_off_screen():
	await cook("Point to a goal off screen")
	assert_almost_eq(level.icon.position, Vector2(VIEW.x - 64, VIEW.y / 2 + 100), 0.1)
	run_player(Vector2(300, 0))
	await wait(2.0)
	var gap = func(): return level.icon.position - viewport.canvas_transform * level.goal.position
	assert_lt(furthest(await record(gap, 1.0), Vector2.ZERO), 0.01)
