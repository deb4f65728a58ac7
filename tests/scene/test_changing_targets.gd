extends "res://support/stage.gd"
## Targets that are replaced, and targets that move in steps.

const Hero = preload("res://support/hero.gd")


func test_the_way_to_a_respawned_target_is_not_travel(_variant):
	await start("LookAheadCamera2D", {hold_lead = true})
	player.free()
	await wait_physics_frames(3)
	camera.target = add_mover(Vector2(100, 0))
	assert_eq(await centre_after(60), Vector2(100, 0))
	level.remove_child(camera.target)
	await wait_physics_frames(1)
	camera.target.position.x = 0
	level.add_child(camera.target)
	assert_eq(await centre_after(60), Vector2.ZERO)


func test_ground_lock_works_on_a_respawned_target(_variant):
	add("CollisionShape2D", {shape = WorldBoundaryShape2D.new()}, add("StaticBody2D"))
	await start_locked({target = add(Hero.new()), ground_lock = true})
	camera.target.free()
	camera.target = add(Hero.new(), {position = Vector2(100, 0)})
	var rest = await centre_after(10)
	camera.target.velocity.y = -220
	for point in await trace(50):
		assert_almost_eq(point, rest, 0.001)


func test_keep_on_screen_eases_to_a_new_target_and_then_holds_it(_variant):
	await start("TrackingCamera2D", {keep_on_screen = true})
	camera.target = add_mover(Vector2(500, 0))
	camera.target.velocity.x = 600
	var centres = [centre()] + await trace(240)
	assert_lt(largest_step(centres), 32.0)
	assert_on_screen(camera.target)


func test_activate_in_a_pause_goes_to_a_new_target(_variant):
	await start("TrackingCamera2D")
	var other = add_locked(Vector2.ZERO)
	await wait_physics_frames(2)
	get_tree().paused = true
	for each in [camera, other]:
		each.target = add_mover(centre() + Vector2(100, 0))
		each.activate(0.5)
		assert_lt(largest_step(await drawn_frames(32)), 5.1)
		assert_eq(centre(), each.target.position)


func test_a_target_that_moves_in_steps_gets_its_lead_and_is_seen_to_stop(_variant):
	viewport.size = Vector2i(320, 180)
	await start("LookAheadCamera2D")
	# Its velocity, the ticks between updates, and the grid that it moves on.
	for way in [[Vector2(30, 0), 1, 1], [Vector2(20, 12), 1, 1], [Vector2(90, 0), 3, 0]]:
		var from = player.position
		for tick in 120:
			var time = (tick - tick % way[1]) / 60.0
			player.position = (from + way[0] * time).snappedf(way[2])
			await wait_physics_frames(1)
		assert_almost_eq(Vector2(160, 90) - on_screen(player), way[0].normalized() * 45, 2.0)
		await wait_physics_frames(45)
		assert_almost_eq(on_screen(player), Vector2(160, 90), 7.0)


func test_a_slow_climb_down_keeps_the_hero_centred(_variant):
	for speed in [15, 40, 90]:
		player = add(Hero.new(), {gravity = 0, walk = Vector2(0, speed)})
		await start_locked({ground_lock = true})
		await wait_physics_frames(40)
		for i in 40:
			await wait_physics_frames(1)
			assert_almost_eq(on_screen(player).y, 64.0, 3.0, "at %d px/s" % speed)
		camera.free()
		player.free()


func test_ground_lock_holds_while_up_turns_a_little_on_each_tick(_variant):
	var ground = add("StaticBody2D", {position = Vector2(5000, 3000)})
	add("CollisionShape2D", {shape = WorldBoundaryShape2D.new()}, ground)
	player = add(Hero.new(), {position = ground.position})
	await start_locked({ground_lock = true})
	var rest = await centre_after(5)
	player.velocity.y = -220
	for i in 50:
		player.up_direction = player.up_direction.rotated(0.0004)
		await wait_physics_frames(1)
		assert_almost_eq(centre(), rest, 1.0)


func test_activate_in_a_pause_sees_any_setting_that_has_changed(_variant):
	await start_locked()
	var talk = add("TwoTargetCamera2D", {target = player})
	await wait_physics_frames(2)
	get_tree().paused = true
	talk.second = add_mover(Vector2(60, 0))
	await talk.activate(0.1)
	await wait_process_frames(1)
	assert_almost_eq(centre(), Vector2(30, 0), 0.001)
