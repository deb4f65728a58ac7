extends "res://support/window_case.gd"
## A split screen whose players bring their own cameras.

const SHAPES = [Vector2i(480, 270), Vector2i(584, 270), Vector2i(360, 270)]
const REDS = [250, 240, 230]
const SKY = 190
const TAG = 170

var split
var players = []


func before_each():
	super()
	level.reparent(self)
	split = add("MergingSplitView")
	watch_signals(split)
	await resize(SHAPES[0])


func join(position, kind = "TrackingCamera2D", properties = {}):
	var mover = add_mover(position)
	add_square(REDS[players.size()], mover)
	players.append(mover)
	split.cameras += [add(kind, properties.merged({target = mover}))]
	return mover


func add_sky():
	add(
		"ColorRect",
		{color = Color8(SKY, 0, 0), size = Vector2(900, 900)},
		add("CanvasLayer", {layer = -1})
	)


func assert_drawn_where_it_says():
	var image = await photograph()
	for i in players.size():
		var said = split.world_to_screen(players[i], players[i].drawn.position())
		assert_almost_eq(box_of(REDS[i], image).get_center(), said, 1.0)
		assert_true(split.get_pane_rect(players[i]).has_point(said))


func test_each_pane_has_its_own_lead_and_zoom_and_they_merge_again(_variant):
	join(Vector2(-10, 0), "LookAheadCamera2D", {lead_distance = 40}).velocity.x = -300
	join(Vector2(10, 0), "TrackingCamera2D", {zoom = Vector2(2, 2)}).velocity.x = 300
	for i in 14:
		await wait_physics_frames(8)
		await assert_drawn_where_it_says()
	var image = await photograph()
	assert_almost_eq(box_of(REDS[0], image).get_center().x, 160.0, 1.0)
	assert_eq(box_of(REDS[1], image).size, Vector2(16, 16))
	assert_eq(split.get_pane_rect(players[1]), Rect2(240, 0, 240, 270))
	players.map(func(it): it.velocity.x *= -1)
	await wait_physics_frames(112)
	assert_eq(split.get_pane_rect(players[1]), Rect2(0, 0, 480, 270))
	assert_signal_emit_count(split, "split", 1)
	assert_signal_emit_count(split, "merged", 1)


func test_fixed_halves_and_quarters_on_every_screen():
	split.layout = MergingSplitView.LAYOUT_FIXED
	join(Vector2.ZERO)
	join(Vector2(0, 200))
	for row in [[Vector2(0.75, 0.5), null], [Vector2(0.75, 0.25), Vector2(900, 0)]]:
		if row[1]:
			join(row[1])
		for shape in SHAPES:
			await resize(shape)
			await assert_drawn_where_it_says()
			assert_almost_eq(
				box_of(REDS[1], await photograph()).get_center(), row[0] * Vector2(shape), 1.0
			)
	split.free()
	await wait_process_frames(2)
	assert_eq(box_of(REDS[0], await photograph()).get_center(), Vector2(SHAPES[-1]) / 2)


func test_shaped_bounds_and_rooms_hold_in_every_pane(_variant):
	add_sky()
	var corners = [
		Vector2.ZERO,
		Vector2(600, 0),
		Vector2(600, 700),
		Vector2(1500, 700),
		Vector2(1500, 1000),
		Vector2(0, 1000)
	]
	split.bounds = add("Polygon2D", {polygon = corners, color = Color.BLUE})
	for layout in 2:
		split.layout = layout
		join(Vector2(570, 730)).velocity = Vector2(0, -500)
		join(Vector2(590, 730)).velocity = Vector2(600, 0)
		await wait_process_frames(1)
		for i in 35:
			await wait_physics_frames(2)
			var image = await photograph()
			assert_null(box_of(SKY, image), "layout %d, frame %d" % [layout, i])
		await assert_drawn_where_it_says()
		players.map(func(it): it.free())
		players.clear()
		split.cameras.map(func(it): it.free())
		split.cameras = []


func test_players_in_one_room_share_it_and_part_at_its_door():
	join(Vector2(20, 100), "RoomCamera2D", {room_size = Vector2(480, 270)})
	var other = join(Vector2(460, 100), "RoomCamera2D", {room_size = Vector2(480, 270)})
	await wait_physics_frames(3)
	assert_eq(split.world_to_screen(other, Vector2.ZERO), Vector2.ZERO)
	assert_signal_emit_count(split, "split", 0)
	other.position.x = 490
	await wait_physics_frames(60)
	await assert_drawn_where_it_says()
	assert_almost_eq(split.world_to_screen(other, Vector2(480, 0)), Vector2(240, 0), 0.01)


func test_a_sky_and_name_tags_that_come_late_are_in_every_pane():
	join(Vector2(-900, 0))
	join(Vector2(900, 0))
	await wait_physics_frames(3)
	add_sky()
	var tags = add("CanvasLayer", {follow_viewport_enabled = true})
	add_square(TAG, tags, Vector2(900, -40))
	add_square(TAG + 1, tags, Vector2(-700, 0))
	add_square(TAG + 2, add("Parallax2D", {scroll_scale = Vector2.ZERO}), Vector2(400, 30))
	await wait_physics_frames(2)
	var image = await photograph()
	assert_eq(image.get_pixel(470, 260).r8, SKY)
	assert_eq(box_of(TAG, image).get_center(), Vector2(360, 95))
	assert_null(box_of(TAG + 1, image), "the first pane's tags stay in it")
	assert_eq(box_of(TAG + 2, image).get_center(), Vector2(400, 30))
	level.free()
	assert_eq(window.canvas_transform, Transform2D.IDENTITY)


func test_3d_panes_have_the_right_aspect_and_their_own_controls():
	for i in 2:
		var ball = add(
			"MeshInstance3D", {mesh = SphereMesh.new(), position = Vector3(i * 90, 0, 0)}
		)
		ball.material_override = StandardMaterial3D.new()
		ball.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		players.append(ball)
		split.cameras += [add("OrbitingCamera3D", {target = ball, pivot_offset = Vector3.ZERO})]
	for shape in SHAPES:
		await resize(shape)
		var image = await photograph()
		for ball in players:
			var pane = split.get_pane_rect(ball)
			assert_almost_eq(split.world_to_screen(ball, ball.position), pane.get_center(), 0.01)
			var row = reds(image.get_region(Rect2(pane.position.x, 135, pane.size.x, 1))).count(255)
			assert_almost_eq(box_of(255, image.get_region(pane)).size.y, row, 2.0)
	split.cameras[1].orbit_vector = Vector2.RIGHT
	split.cameras[1].shake(1.0)
	var still = split.cameras[0].global_transform
	await wait_physics_frames(10)
	assert_eq(split.cameras[0].global_transform, still)
	assert_lt(split.cameras[1].yaw, -20.0)
	assert_gt(
		split.world_to_screen(players[1], players[1].position).distance_to(Vector2(270, 135)), 0.1
	)
