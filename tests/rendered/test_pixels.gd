extends "res://support/stage.gd"
## Reads real pixels: a red square on the player, and a green one that stands in the world.

const SIDE = 4

var landmark


func variants():
	var all = []
	for interpolation in ["plain", "interpolated"]:
		for stretch in ["viewport", "canvas_items"]:
			all.append([interpolation, stretch])
	return all


func before_each():
	viewport = get_tree().root
	level.reparent(self)
	viewport.snap_2d_transforms_to_pixel = true
	add_square(Color.RED, player).z_index = 1
	landmark = add_square(Color.GREEN, level)
	landmark.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func add_square(color, parent):
	var image = Image.create(SIDE, SIDE, false, Image.FORMAT_RGB8)
	image.fill(color)
	return add(
		"Sprite2D", {texture = ImageTexture.create_from_image(image), centered = false}, parent
	)


func stretch(mode, size):
	var modes = {
		"viewport": Window.CONTENT_SCALE_MODE_VIEWPORT,
		"canvas_items": Window.CONTENT_SCALE_MODE_CANVAS_ITEMS,
	}
	viewport.content_scale_mode = modes[mode]
	viewport.content_scale_size = size
	viewport.size = size * 2
	await wait_process_frames(3)


## The top-left pixels of the player and of the landmark in the next frame.
func photograph():
	await RenderingServer.frame_post_draw
	var image = viewport.get_texture().get_image()
	image.convert(Image.FORMAT_RG8)
	var data = image.get_data()
	var found = [null, null]
	var index = data.find(255)
	while index >= 0 and found.has(null):
		if found[index % 2] == null:
			found[index % 2] = Vector2(index / 2 % image.get_width(), index / 2 / image.get_width())
		index = data.find(255, index + 1)
	return found


func test_neither_player_nor_world_steps_backwards(variant):
	for row in [
		[Vector2i(160, 120), 1, Vector2(37, 0), {}],
		[Vector2i(161, 121), 1, Vector2(-23.7, 41.3), {mode = 0, follow_rate = 5}],
		[Vector2i(161, 120), 2, Vector2(30, -17), {position_smoothing_speed = 6}],
		[Vector2i(200, 151), 3, Vector2(-7.3, -11), {mode = 0}],
	]:
		await stretch(variant[1], row[0])
		player.position = Vector2(0.3, 0.6)
		await start("TrackingCamera2D", row[3].merged({zoom = Vector2.ONE * row[1]}))
		player.velocity = row[2]
		await wait_physics_frames(20)
		landmark.position = (player.position + row[2].orthogonal().normalized() * 12).round()
		var first = await photograph()
		var last = first
		for i in 36:
			var now = await photograph()
			var player_step = (now[0] - last[0]) * row[2]
			var world_step = (now[1] - last[1]) * row[2]
			assert_true(
				player_step.x >= 0 and player_step.y >= 0, "player, frame %d of %s" % [i, row]
			)
			assert_true(world_step.x <= 0 and world_step.y <= 0, "world, frame %d of %s" % [i, row])
			last = now
		assert_true(last[1] != first[1], "the world scrolls")
		player.velocity = Vector2.ZERO
		camera.free()


func test_a_locked_player_is_drawn_on_the_same_pixel_without_snapping(variant):
	viewport.snap_2d_transforms_to_pixel = false
	await stretch(variant[1], Vector2i(160, 120))
	await start_locked()
	var rest = (await photograph())[0]
	await get_tree().physics_frame
	player.velocity = Vector2(700, 300)
	for i in 30:
		assert_eq((await photograph())[0], rest)
		if i == 15:
			await get_tree().process_frame
			player.position.x += 100
			camera.snap()
