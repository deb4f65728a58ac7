extends "res://support/stage.gd"
## Many more walks than `rendered` has time for, with the renderer's rounding worked out instead.


func before_each():
	viewport.snap_2d_transforms_to_pixel = true


func test_no_walk_steps_backwards(_variant):
	var random = RandomNumberGenerator.new()
	random.seed = 7
	for walk in 24:
		viewport.size = Vector2i(random.randi_range(300, 400), random.randi_range(300, 400))
		var kind = ["TrackingCamera2D", "PoiCamera2D", "TwoTargetCamera2D"][walk % 3]
		player.velocity = Vector2.ZERO
		await start(kind, {zoom = Vector2.ONE * random.randi_range(1, 4)})
		player.velocity = Vector2.from_angle(random.randf() * TAU) * random.randf_range(2, 150)
		var last = []
		for i in 120:
			await wait_process_frames(1)
			var canvas = viewport.canvas_transform
			var now = [
				canvas * (player.drawn.position() + Vector2(0.5, 0.5)).floor(), -canvas.origin
			]
			assert_eq(canvas.origin, canvas.origin.round())
			for part in last.size():
				var step = (now[part] - last[part]) * player.velocity
				assert_true(step.x >= 0 and step.y >= 0, "walk %d, frame %d, %d" % [walk, i, part])
			last = now
		camera.free()
		await get_tree().physics_frame


func test_auto_follows_the_viewport_and_on_and_off_override_it():
	player.position = Vector2(0.25, 0)
	await start_locked()
	for row in [[true, 0, 0.0], [false, 0, 0.25], [false, 1, 0.0], [true, 2, 0.25]]:
		viewport.snap_2d_transforms_to_pixel = row[0]
		camera.pixel_snap = row[1]
		await wait_physics_frames(4)
		assert_eq(centre().x, row[2], str(row))
