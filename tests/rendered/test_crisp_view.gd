extends "res://support/window_case.gd"

const HERO = 250
const LANDMARK = 240
const FAR = 230
const RESOLUTION = Vector2i(80, 45)

var crisp


func before_each():
	super()
	viewport.free()
	crisp = add("CrispPixelView", {resolution = RESOLUTION}, self)
	viewport = add("SubViewport", {}, crisp)
	level = add("Node2D", {}, viewport)
	player = add_mover()
	add_ground(Rect2(-400, -400, 800, 800), level)
	add_square(HERO, player)
	add_square(LANDMARK, level, Vector2(14, -12))
	await resize(RESOLUTION * 4)


## How far that square moves on screen in each frame.
func steps_of(red, seconds):
	var last = box_of(red, await photograph()).position
	var steps = []
	for i in frames_in(seconds):
		var now = box_of(red, await photograph()).position
		steps.append(now - last)
		last = now
	return steps


func sum(steps):
	return steps.reduce(func(total, step): return total + step)


## The picture fills `rect` with ground and squares, in blocks of `side` pixels.
func assert_blocks(image, rect, side):
	for axis in 2:
		for across in [0, rect.size[1 - axis] - 1]:
			var runs = []
			var last = null
			for along in rect.size[axis]:
				var offset = Vector2i(across, along) if axis else Vector2i(along, across)
				var color = image.get_pixelv(rect.position + offset)
				if color != last:
					runs.append(0)
					assert_eq(color.r8, 0, "an edge shows at %s" % offset)
				runs[-1] += 1
				last = color
			assert_eq(runs.slice(1, -1).filter(func(run): return run != side), [])
			assert_true(runs[0] + runs[-1] in [side, 2 * side], str(runs))


func test_scenery_moves_by_single_screen_pixels(_variant):
	crisp.resolution = Vector2i(320, 180)
	await resize(Vector2i(1280, 720))
	await start_locked()
	player.velocity = Vector2(10, 0)
	await wait_physics_frames(2)
	var steps = await steps_of(LANDMARK, 1.0)
	assert_eq(steps.filter(func(step): return not step in [Vector2.ZERO, Vector2.LEFT]), [])
	assert_almost_eq(sum(steps), Vector2(-40, 0), 0.0 if steps.size() == 60 else 1.0)
	assert_blocks(await photograph(), Rect2i(0, 0, 1280, 720), 4)
	note("scenery moved %s in %d frames" % [sum(steps), steps.size()])


func test_any_window_gets_whole_blocks_and_an_even_scroll():
	await start_locked()
	for row in [
		[Vector2i(80, 45), Vector2i(333, 200), Vector2i.ZERO, 4, Vector2(-7, 11)],
		[Vector2i(81, 47), Vector2i(243, 141), Vector2i.ZERO, 3, Vector2(10, -10)],
		[Vector2i(80, 44), Vector2i(440, 242), Vector2i(80, 44), 5, Vector2(9, 5)],
	]:
		crisp.resolution = row[0]
		player.position = Vector2.ZERO
		await resize(row[1], row[2])
		player.velocity = row[4]
		var steps = await steps_of(LANDMARK, 0.3)
		assert_almost_eq(sum(steps), -row[4] * row[3] * 0.3, 1.9)
		assert_eq(steps.filter(func(step): return step != -row[4].sign() * step.abs().sign()), [])
		player.velocity = Vector2.ZERO
		var shown = row[0] * row[3]
		assert_blocks(await photograph(), Rect2i((row[1] - shown) / 2, shown), row[3])


func test_a_steady_target_holds_still(_variant):
	crisp.steady_target = true
	await start_locked()
	player.velocity = Vector2(13, -7)
	assert_eq((await steps_of(HERO, 0.3)).filter(func(step): return step != Vector2.ZERO), [])
	var steps = await steps_of(LANDMARK, 0.3)
	assert_eq(steps.filter(func(step): return step.x > 0 or step.y < 0), [])
	assert_almost_eq(sum(steps).x, -15.6, 4.0)


func test_scenery_rests_in_a_dead_zone_with_a_steady_target():
	crisp.steady_target = true
	await start("TrackingCamera2D", {mode = TrackingCamera2D.MODE_DEAD_ZONE})
	player.velocity = Vector2(-9, 4)
	assert_eq((await steps_of(LANDMARK, 0.4)).filter(func(step): return step != Vector2.ZERO), [])


func test_the_picture_ends_flush_with_bounds_and_limits(_variant):
	var bounds = add("ReferenceRect", {position = Vector2(-30, -20), size = Vector2(200, 200)})
	for walls in [{bounds = bounds}, {limit_left = -30, limit_top = -20}]:
		await start_locked(walls)
		player.velocity = Vector2(-5, -5)
		for i in 4:
			assert_eq(box_of(LANDMARK, await photograph()).position, Vector2(40, 4) * 4)
		camera.free()


func test_a_shake_keeps_blocks_whole_and_shows_where_the_camera_is():
	await start_locked()
	camera.shake(1.0)
	var places = {}
	for i in 8:
		var image = await photograph()
		var box = box_of(LANDMARK, image)
		places[box.position] = true
		assert_eq(box.size, Vector2(32, 32))
		assert_almost_eq(
			box.position, (Vector2(10, -16) - camera.get_view_rect().position) * 4, 0.8
		)
		assert_blocks(image, Rect2i(0, 0, 320, 180), 4)
	assert_gt(places.size(), 3)


func test_parallax_glides_in_the_level_and_as_a_child_of_the_view(_variant):
	await start_locked()
	for parent in [level, crisp]:
		var layer = add("Parallax2D", {scroll_scale = Vector2(0.5, 0.5)}, parent)
		add_square(FAR, layer, Vector2(0, 0))
		player.position = Vector2.ZERO
		player.velocity = Vector2(20, 0)
		await wait_physics_frames(3)
		var steps = await steps_of(FAR, 0.5)
		assert_almost_eq(sum(steps), Vector2(-20, 0), 1.0)
		assert_eq(steps.filter(func(step): return not step in [Vector2.ZERO, Vector2.LEFT]), [])
		layer.free()


func test_a_levels_own_background_glides_between_its_sky_and_its_hero(_variant):
	level.get_child(1).free()
	var sky = {color = Color8(FAR - 1, 0, 0), size = RESOLUTION * 2}
	add("ColorRect", sky, add("CanvasLayer", {layer = -1}))
	var layer = add("Parallax2D", {scroll_scale = Vector2(0.3, 0), z_index = -9}, add("Node2D"))
	add_square(FAR, layer, Vector2(60, 6))
	await start_locked()
	player.velocity = Vector2(23, 0)
	await wait_physics_frames(3)
	var steps = await steps_of(FAR, 0.6)
	assert_eq(steps.filter(func(step): return not step in [Vector2.ZERO, Vector2.LEFT]), [])
	assert_almost_eq(sum(steps).x, -23 * 0.3 * 0.6 * 4, 1.5)
	var image = await photograph()
	assert_eq(box_of(FAR - 1, image), Rect2(Vector2.ZERO, RESOLUTION * 4))
	assert_eq(
		[box_of(HERO, image).size, box_of(FAR, image).size], [Vector2(32, 32), Vector2(32, 32)]
	)


func test_what_is_translucent_blends_with_a_layer_behind_the_game():
	level.hide()
	var layer = add("Parallax2D", {}, crisp)
	crisp.move_child(layer, 0)
	add("ColorRect", {color = Color.BLUE, size = RESOLUTION}, layer)
	add("ColorRect", {color = Color(1, 0, 0, 0.5), size = RESOLUTION}, viewport)
	var color = (await photograph()).get_pixel(20, 20)
	assert_almost_eq(Vector2(color.r, color.b), Vector2(0.5, 0.5), 0.02)


func test_the_interface_outside_stays_sharp_and_still():
	await start_locked()
	add(
		"ColorRect",
		{color = Color8(FAR, 0, 0), position = Vector2(5, 7), size = Vector2(1, 3)},
		crisp
	)
	player.velocity = Vector2(10, 10)
	for i in 6:
		assert_eq(box_of(FAR, await photograph()), Rect2(5, 7, 1, 3))


func test_a_window_that_renders_small_gets_one_warning():
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
	window.content_scale_size = RESOLUTION
	await wait_physics_frames(3)
	assert_warned_once(["CrispPixelView", "stretch/mode", "canvas_items"])


func test_the_mouse_is_on_what_is_drawn_under_it():
	await resize(Vector2i(440, 270), RESOLUTION)
	player.position = Vector2(0.3, -0.6)
	await start_locked()
	var motion = InputEventMouseMotion.new()
	var margin = window.get_final_transform().origin
	motion.position = box_of(LANDMARK, await photograph()).get_center() + margin
	window.push_input(motion)
	assert_almost_eq(level.get_global_mouse_position(), Vector2(14, -12), 0.15)
