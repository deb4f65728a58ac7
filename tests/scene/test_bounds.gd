extends "res://support/stage.gd"

const LEVEL = Rect2(0, 0, 320, 256)

var box


func before_each():
	box = add("ReferenceRect", {size = LEVEL.size})
	player.position = Vector2(100, 100)


func add_tiles(shape, cells):
	var source = TileSetAtlasSource.new()
	source.texture = PlaceholderTexture2D.new()
	source.texture.size = Vector2(16, 16)
	source.create_tile(Vector2i.ZERO)
	var tile_set = TileSet.new()
	tile_set.tile_shape = shape
	tile_set.tile_size = Vector2i(32, 16)
	tile_set.add_source(source, 0)
	var layer = add("TileMapLayer", {tile_set = tile_set})
	for x in cells.x:
		for y in cells.y:
			layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	return layer


## The box that the view can cover. The player stays below, since a tile map's top gives way to him.
func reach():
	var views = []
	for corner in [-5000, 5000]:
		player.position = Vector2(corner, 5000)
		camera.follow_offset.y = corner * 2
		await trace(1)
		views.append(view())
	return views[0].merge(views[1])


func test_each_kind_of_node_gives_its_rectangle(_variant):
	var shape = RectangleShape2D.new()
	shape.size = Vector2(200, 300)
	var texture = PlaceholderTexture2D.new()
	texture.size = Vector2(100, 200)
	for pair in [
		[box, LEVEL],
		[
			add("CollisionShape2D", {shape = shape, position = Vector2(100, 0)}),
			Rect2(0, -150, 200, 300)
		],
		[add("Sprite2D", {texture = texture, scale = Vector2(2, -1)}), Rect2(-100, -100, 200, 200)],
		[add_tiles(TileSet.TILE_SHAPE_SQUARE, Vector2i(10, 20)), Rect2(0, 0, 320, 320)],
		[add_tiles(TileSet.TILE_SHAPE_ISOMETRIC, Vector2i(10, 20)), Rect2(0, 0, 336, 168)],
		[add_tiles(TileSet.TILE_SHAPE_HEXAGON, Vector2i(10, 20)), Rect2(0, 0, 336, 244)],
	]:
		await start_locked({bounds = pair[0]})
		assert_eq(await reach(), pair[1])
		camera.bounds_margin = 10
		assert_eq(await reach(), pair[1].grow(10))
		camera.free()


func test_bounds_follow_their_nodes_changes(_variant):
	var layer = add_tiles(TileSet.TILE_SHAPE_SQUARE, Vector2i(10, 20))
	await start_locked({bounds = layer})
	layer.set_cell(Vector2i(14, 0), 0, Vector2i.ZERO)
	layer.position.y = 40
	assert_eq(await reach(), Rect2(0, 40, 480, 320))


func test_a_large_layers_edit_counts_within_a_second_or_at_a_snap():
	var layer = add_tiles(TileSet.TILE_SHAPE_SQUARE, Vector2i(1, 1))
	layer.set_cell(Vector2i(999, 999), 0, Vector2i.ZERO)
	player.position = Vector2(-5000, 100)
	await start_locked({bounds = layer})
	await wait_physics_frames(5)
	layer.set_cell(Vector2i(-1, 0), 0, Vector2i.ZERO)
	await wait_physics_frames(61)
	assert_eq(view().position.x, -32.0)
	layer.set_cell(Vector2i(-2, 0), 0, Vector2i.ZERO)
	camera.snap()
	await wait_physics_frames(1)
	assert_eq(view().position.x, -64.0)


func test_a_slanted_layer_follows_edits_within_its_rows_and_columns():
	var layer = add_tiles(TileSet.TILE_SHAPE_ISOMETRIC, Vector2i(60, 60))
	layer.tile_set.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN
	player.position = Vector2(5000, 480)
	await start_locked({bounds = layer})
	var edge = view().end.x
	layer.erase_cell(Vector2i(59, 0))
	await wait_physics_frames(2)
	assert_eq(view().end.x, edge - 16.0)
	layer.set_cell(Vector2i(59, 0), 0, Vector2i.ZERO)
	await wait_physics_frames(121)
	assert_eq(view().end.x, edge)


func test_walls_hold_on_every_frame_of_a_zoom(_variant):
	var limits = {limit_left = 0, limit_top = 0, limit_right = 320, limit_bottom = 256}
	for walls in [{bounds = box}, limits]:
		player.position = Vector2(5, 250)
		await start("TrackingCamera2D", walls.merged({zoom = Vector2(3, 3)}))
		create_tween().tween_property(camera, "zoom", Vector2(0.6, 0.6), 0.5)
		for i in 40:
			await wait_process_frames(1)
			assert_view_inside(LEVEL)
		assert_almost_eq(view().size.x, 128 / 0.6, 0.01)
		camera.free()


func test_framing_zooms_out_no_further_than_the_bounds(_variant):
	box.size = Vector2(400, 160)
	await start("TwoTargetCamera2D", {bounds = box, second = add_mover(Vector2(110, 100))})
	camera.second.velocity.x = 60
	for i in 120:
		await wait_process_frames(1)
		assert_view_inside(box.get_rect())
	assert_almost_eq(view().size.y, 160.0, 1.0)


func test_the_camera_leaves_a_wall_on_the_first_tick_that_its_goal_does(_variant):
	for walls in [{bounds = box}, {limit_left = 0}]:
		for mode in [TrackingCamera2D.MODE_LOCKED, TrackingCamera2D.MODE_SMOOTH]:
			player.position.x = 100
			await start("TrackingCamera2D", walls.merged({mode = mode, follow_rate = 3}))
			player.position.x = -100
			assert_eq((await centre_after(120)).x, 64.0)
			player.position.x = 70
			assert_gt((await centre_after(1)).x, 64.2)
			camera.free()


func test_a_level_smaller_than_the_view_is_centred_and_only_offset_crosses(_variant):
	box.size = Vector2(60, 256)
	await start_locked({bounds = box})
	assert_eq(centre(), Vector2(30, 100))
	camera.offset = Vector2(5, -200)
	assert_eq(await centre_after(1), Vector2(35, -100))


func test_new_bounds_are_slid_to(_variant):
	await start_locked({bounds = box})
	camera.bounds = add("ReferenceRect", {position = Vector2(200, 0), size = LEVEL.size})
	var centres = [centre()] + await trace(40)
	camera.bounds = null
	centres += await trace(40)
	assert_eq(centres[40], Vector2(264, 100))
	assert_eq(centres[-1], Vector2(100, 100))
	assert_lt(largest_step(centres), 8.0)


func test_a_turned_view_stays_inside(_variant):
	player.position = Vector2(60, 60)
	await start_locked({bounds = box, ignore_rotation = false})
	create_tween().tween_property(camera, "rotation", 2.0, 0.5)
	for i in 40:
		await wait_process_frames(1)
		assert_view_inside(LEVEL)
	assert_almost_eq(viewport.canvas_transform.get_rotation(), -2.0, 0.001)


func test_a_resized_view_stays_inside(_variant):
	player.position = Vector2.ZERO
	await start("TrackingCamera2D", {bounds = box})
	await get_tree().process_frame
	viewport.size = Vector2i(301, 200)
	await get_tree().physics_frame
	assert_eq(view(), Rect2(0, 0, 301, 200))


func test_another_kind_of_node_gets_a_warning_that_lists_the_kinds():
	await start_locked({bounds = add("Node2D")})
	assert_eq(await centre_after(5), player.position)
	assert_warned_once(["bounds", "TileMapLayer", "Control", "CollisionShape2D", "Sprite2D"])


func test_keep_on_screen_holds_the_margin_in_any_fall(_variant):
	await start("TrackingCamera2D")
	for i in 120:
		player.velocity.y += 100
		await wait_physics_frames(1)
		assert_on_screen(player)
	assert_almost_eq(on_screen(player).y, 121.6, 0.02)


func test_bounds_hold_when_a_signal_handler_resizes_the_view_just_before_drawing(_variant):
	await start_locked({bounds = box})
	var other = add("TrackingCamera2D", {target = add("Node2D")})
	await wait_physics_frames(2)
	other.target_lost.connect(func(): viewport.size = Vector2i(300, 250))
	await get_tree().process_frame
	other.target.free()
	await get_tree().physics_frame
	assert_eq(viewport.size, Vector2i(300, 250))
	assert_view_inside(LEVEL)


func test_a_slanted_layer_gives_the_box_round_its_cells_in_every_layout():
	for shape in [TileSet.TILE_SHAPE_ISOMETRIC, TileSet.TILE_SHAPE_HEXAGON]:
		for layout in 12:
			var layer = add_tiles(shape, Vector2i(25, 25))
			layer.tile_set.tile_layout = layout / 2
			layer.tile_set.tile_offset_axis = layout % 2
			layer.set_cell(Vector2i(-7, -3), 0, Vector2i.ZERO)
			var centres = Rect2(layer.map_to_local(Vector2i.ZERO), Vector2.ZERO)
			for cell in layer.get_used_cells():
				centres = centres.expand(layer.map_to_local(cell))
			await start_locked({bounds = layer})
			assert_eq(await reach(), centres.grow_individual(16, 8, 16, 8))
			camera.free()
			layer.free()
