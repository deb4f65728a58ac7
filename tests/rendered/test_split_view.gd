extends "res://support/window_case.gd"

const REDS = [250, 240, 230, 220]
const LINE = 200
const SKY = 190
const FAR = 180
const SIZE = Vector2i(480, 270)

var split
var players = []
var ground


func before_each():
	super()
	level.reparent(self)
	ground = add_ground(Rect2(-2000, -2000, 4000, 4000), level)
	split = add("MergingSplitView", {line_color = Color8(LINE, 0, 0)})
	await resize(SIZE)


func join(position):
	var mover = add_mover(position)
	add_square(REDS[players.size()], mover)
	players.append(mover)
	split.add_target(mover)
	return mover


## Checks each frame, and returns where the players are in the last. No picture may move faster
## than `fastest`, which is measured by where it puts its player.
func watch(seconds, fastest):
	var last = []
	for frame in frames_in(seconds):
		var image = await photograph()
		var seats = []
		for i in players.size():
			var box = box_of(REDS[i], image)
			assert_true(box != null, "player %d, frame %d" % [i, frame])
			seats.append(box.get_center() if box else Vector2.INF)
			if last:
				assert_lt(seats[i].distance_to(last[i]), fastest / 60.0 + 2.0)
		last = seats
	return last


func draw_calls():
	await wait_process_frames(2)
	await photograph()
	return RenderingServer.get_rendering_info(
		RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
	)


func test_two_players_part_and_meet_at_speed(_variant):
	for toward in [Vector2.RIGHT, Vector2(-0.6, 0.8)]:
		var pair = [join(-toward * 20), join(toward * 20)]
		assert_null(box_of(LINE, await photograph()))
		await wait_physics_frames(1)
		pair[0].velocity = -toward * 900
		pair[1].velocity = toward * 900
		await watch(0.3, 900)
		assert_true(box_of(LINE, await photograph()) != null, "a line")
		await wait_physics_frames(1)
		pair.map(func(mover): mover.velocity *= -1)
		await watch(0.28, 900)
		pair.map(func(mover): mover.velocity *= 0)
		assert_null(box_of(LINE, await photograph()))
		pair.map(func(mover): mover.free())
		players.clear()


func test_a_split_that_has_just_opened_shows_the_merged_picture():
	add("ColorRect", {color = Color8(SKY, 0, 0), size = SIZE}, add("CanvasLayer", {layer = -1}))
	ground.region_rect.size.y = 2020
	await resize(SIZE * 2, SIZE)
	join(Vector2(-120, 0))
	var other = join(Vector2(120, 0))
	var merged = await photograph()
	var calls = await draw_calls()
	other.position.x += 0.05
	assert_gt(await draw_calls(), calls, "it has split")
	assert_true((await photograph()).get_data() == merged.get_data())


func test_the_line_is_at_right_angles_to_the_players():
	join(Vector2.ZERO)
	var other = join(Vector2.RIGHT * 400)
	split.line_width = 2
	for degrees in range(0, 55, 9):
		other.position = Vector2.RIGHT.rotated(deg_to_rad(degrees)) * 400
		var along = box_of(LINE, await photograph()).size - Vector2.ONE
		assert_almost_eq(along.normalized().dot(other.position.normalized()), 0.0, 0.01)


func test_a_split_player_is_drawn_on_the_same_pixel(_variant):
	for snaps in [false, true]:
		window.snap_2d_transforms_to_pixel = snaps
		for mover in [join(Vector2(-500.3, 0.2)), join(Vector2(500.1, 0.2))]:
			mover.velocity = Vector2(mover.position.x / 3.7, 83)
		await wait_physics_frames(1)
		for i in 12:
			var image = await photograph()
			assert_eq(box_of(REDS[0], image).get_center(), Vector2(120, 135))
			assert_eq(box_of(REDS[1], image).get_center(), Vector2(360, 135))
		players.map(func(mover): mover.free())
		players.clear()
		await wait_physics_frames(2)


func test_four_players_get_quarters_and_three_get_thirds():
	for corner in [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]:
		join(corner * 20).velocity = corner.normalized() * 900
	var seats = await watch(0.9, 900)
	for i in 4:
		assert_almost_eq(seats[i], Vector2(120 + i % 2 * 240, 67.5 + i / 2 * 135), 0.5)
	players.map(func(mover): mover.velocity *= 0)
	players.pop_back().free()
	seats = await watch(0.7, 900)
	seats.sort()
	assert_eq(seats, [Vector2(80, 135), Vector2(240, 135), Vector2(400, 135)])


func test_no_pane_shows_what_is_beyond_the_bounds(_variant):
	add("ColorRect", {color = Color8(SKY, 0, 0), size = SIZE}, add("CanvasLayer", {layer = -1}))
	ground.region_rect = Rect2(0, 0, 900, 500)
	ground.position = Vector2.ZERO
	ground.reset_physics_interpolation()
	split.bounds = ground
	join(Vector2(10, 10))
	join(Vector2(40, 20)).velocity = Vector2(1600, 900)
	for i in frames_in(0.5):
		var image = await photograph()
		assert_null(box_of(SKY, image))
		assert_eq(box_of(REDS[0], image).get_center(), Vector2(10, 10))
		assert_true(box_of(REDS[1], image) != null)


func test_the_world_is_drawn_once_while_merged():
	split.hide()
	var other = [join(Vector2(50, 50)), join(Vector2(90, 50))][1]
	var plain = await draw_calls()
	split.show()
	assert_eq(await draw_calls(), plain)
	other.position.x = 1000
	assert_gt(await draw_calls(), plain)
	other.position.x = 90
	await wait_physics_frames(40)
	assert_eq(await draw_calls(), plain)


func test_it_fills_the_window_wherever_it_is_and_whatever_camera_there_is():
	join(Vector2(-500, 0))
	join(Vector2(500, 0))
	var runner = add_mover()
	runner.moves_per_frame = true
	runner.velocity = Vector2(50, 0)
	add("Camera2D", {}, runner)
	for parent in [level, add("CanvasLayer")]:
		split.reparent(parent)
		for row in [[SIZE, Vector2i.ZERO], [Vector2i(400, 300), Vector2i(200, 150)]]:
			await resize(row[0], row[1])
			var image = await photograph()
			assert_eq(box_of(REDS[0], image).get_center(), Vector2(row[0]) * Vector2(0.25, 0.5))
			assert_eq(box_of(REDS[1], image).get_center(), Vector2(row[0]) * Vector2(0.75, 0.5))


func test_each_pane_has_its_own_parallax():
	ground.free()
	var sky = add("Node2D", {z_index = -5, position = Vector2(3, 0)})
	var layer = add("Parallax2D", {scroll_scale = Vector2(0.25, 0)}, sky)
	add_square(SKY, layer, Vector2(30, 30))
	add_square(FAR, layer, Vector2(500, 30))
	var tint = add("CanvasModulate", {color = Color(1, 0, 0)})
	add("ColorRect", {color = Color.GREEN, size = Vector2(20, 20)}, layer)
	join(Vector2(120, 0))
	var other = join(Vector2(360, 0))
	var merged = await photograph()
	await wait_physics_frames(1)
	other.position.x += 0.05
	assert_true((await photograph()).get_data() == merged.get_data(), "as it opens")
	tint.free()
	await wait_physics_frames(1)
	other.position.x = 760
	await wait_physics_frames(40)
	var image = await photograph()
	assert_eq(box_of(SKY, image).get_center(), Vector2(33, 30))
	assert_eq(box_of(FAR, image).get_center(), Vector2(403, 30))
	await wait_physics_frames(1)
	other.position.x = 360
	await wait_physics_frames(40)
	assert_eq(box_of(SKY, await photograph()), box_of(SKY, merged))


func test_a_parallax_layer_over_scenery_stays_over_it():
	add_square(FAR, add("Parallax2D", {scroll_scale = Vector2.ZERO}), Vector2(30, 30))
	join(Vector2(-500, 0))
	join(Vector2(500, 0))
	assert_eq(box_of(FAR, await photograph()).get_center(), Vector2(30, 30))


func test_with_a_size_it_keeps_to_its_rectangle():
	split.reparent(add("CanvasLayer"))
	split.position = Vector2(100, 50)
	split.size = Vector2(200, 100)
	split.zoom = Vector2(2, 2)
	join(Vector2(-900, 0))
	join(Vector2(900, 0))
	var image = await photograph()
	assert_eq(box_of(REDS[0], image), Rect2(142, 92, 16, 16))
	assert_eq(box_of(LINE, image), Rect2(198, 50, 4, 100))
