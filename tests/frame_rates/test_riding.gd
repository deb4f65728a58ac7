extends "res://support/stage.gd"
## Targets and levels that something else carries, with physics interpolation on.

const Runner = preload("res://runner/runner.gd")

var fps = int(Runner.option("fps"))


func before_each():
	get_tree().physics_interpolation = true


func variants():
	return ["still", "animated"]


func test_a_head_on_an_interpolated_body_is_drawn_still(variant):
	var head = add(Mover.new(), {moves_per_frame = true}, player)
	head.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	head.velocity = Vector2(0, 20) if variant == "animated" else Vector2.ZERO
	player.velocity = Vector2(280, 31)
	for mode in [TrackingCamera2D.MODE_LOCKED, TrackingCamera2D.MODE_SMOOTH]:
		await start("TrackingCamera2D", {target = head, mode = mode, position_smoothing_speed = 12})
		await wait_physics_frames(70)
		var span
		for i in 30:
			await wait_process_frames(1)
			var point = viewport.canvas_transform * (player.drawn.position() + head.position)
			span = span.expand(point) if span else Rect2(point, Vector2.ZERO)
		assert_lt(span.size.length(), 0.05)
		camera.free()


func test_an_interpolated_target_on_a_ship_that_moves_per_frame_is_drawn_still():
	var ship = add(Mover.new(), {moves_per_frame = true, velocity = Vector2(0, 100)})
	ship.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	var sailor = add(Mover.new(), {velocity = Vector2(120, 0)}, ship)
	sailor.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_ON
	await start_locked({target = sailor})
	await wait_physics_frames(10)
	await assert_even_steps(Vector2(120, 100))


func test_bounds_and_regions_on_a_ship_move_the_view_evenly():
	var ship = add_mover()
	player.reparent(ship)
	ship.velocity.x = 120
	var deck = add("ReferenceRect", {position = Vector2(-20, -20), size = Vector2(300, 200)}, ship)
	await start_locked({bounds = deck})
	await assert_even_steps(ship.velocity)
	camera.free()
	add_region(deck.get_rect(), {}, ship)
	await start("RoomCamera2D")
	await assert_even_steps(ship.velocity)


func test_a_blend_keeps_a_runner_centred_from_any_camera():
	player.velocity.x = 300
	var plain = add("Camera2D", {process_callback = 0}, player)
	var others = [1, 2].map(
		func(z): return add_locked(Vector2.ZERO, {target = player, zoom = Vector2(z, z)})
	)
	await wait_physics_frames(5)
	plain.make_current()
	await wait_physics_frames(5)
	for switch in [others[0].activate, others[1].activate, others[1].deactivate]:
		switch.call(0.3)
		for i in fps / 3:
			await wait_process_frames(1)
			assert_almost_eq(on_screen(player), Vector2(64, 64), 0.1)


func assert_even_steps(velocity):
	await wait_physics_frames(3)
	await wait_process_frames(1)
	var centres = await drawn_frames(20)
	for i in 20:
		assert_almost_eq(centres[i + 1] - centres[i], velocity / fps, 0.005)
