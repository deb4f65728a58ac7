extends "res://support/play_case.gd"
## With nothing set but the target, the hero is never lost.

const EASED = ["TrackingCamera2D", "PoiCamera2D", "AimCamera2D", "TwoTargetCamera2D"]


func add_tiles(cells):
	var source = TileSetAtlasSource.new()
	source.texture = PlaceholderTexture2D.new()
	source.texture.size = Vector2(16, 16)
	source.create_tile(Vector2i.ZERO)
	var layer = add("TileMapLayer", {tile_set = TileSet.new()})
	layer.tile_set.add_source(source, 0)
	for cell in cells:
		layer.set_cell(cell, 0, Vector2i.ZERO)
	return layer


func test_a_long_fall_is_held_and_is_no_teleport(_variant):
	for size in [SMALL, LARGE]:
		viewport.size = size
		player.gravity = size.y * 30.0
		for kind in EASED:
			await place(Vector2.ZERO)
			await start(kind)
			await assert_held_on_screen(150)
			assert_gt(player.velocity.y / 60, size.y, "over a view a tick")
			assert_almost_eq(on_screen(player).y, size.y * 0.95, 0.1, "a cut would centre him")
			camera.free()


func test_a_dash_out_of_a_run_is_held(_variant):
	add_block(Rect2(-100, 0, 9000, 20))
	for kind in EASED + ["BrowseCamera2D"]:
		await place(Vector2.ZERO)
		await start(kind)
		for speed in [RUN, 1500.0, 0.0, -1500.0]:
			player.walk.x = speed
			await assert_held_on_screen(20)
		camera.free()


func test_travel_in_long_strides_is_held_from_the_second(_variant):
	player.gravity = 0
	for speed in [100.0 * 60, 400.0 * 60]:
		await place(Vector2.ZERO)
		await start("TrackingCamera2D")
		player.walk.x = speed
		await wait_physics_frames(3)
		await assert_held_on_screen(10)
		assert_almost_eq(on_screen(player).x, 304.0, 0.1, "a cut would centre him")
		camera.free()


func test_a_lone_move_cuts_from_nine_tenths_of_the_view_on_either_axis(_variant):
	player.gravity = 0
	for zoom in [1.0, 2.0]:
		await start("TrackingCamera2D", {zoom = Vector2(zoom, zoom)})
		for views in [Vector2(0.9, 0), Vector2(0, -0.9), Vector2(1.8, 0), Vector2(0.88, 0.88)]:
			var from = centre()
			player.position += views * view().size
			var left = (await centre_after(1)).distance_to(player.position)
			var share = left / from.distance_to(player.position)
			assert_almost_eq(share, 1.0 - 2.6 / 60 if views.x == views.y else 0.0, 0.001)
			await wait_physics_frames(30)
		camera.free()


func test_a_door_that_swaps_the_scenery_and_moves_him_one_screen_is_a_cut(_variant):
	var ground = add_block(Rect2(-100, 0, 9000, 20))
	await place(Vector2.ZERO)
	await start("TrackingCamera2D")
	player.walk.x = RUN
	await wait_physics_frames(30)
	ground.free()
	add_block(Rect2(-100, 0, 9000, 20))
	player.position.x += view().size.x
	assert_almost_eq((await centre_after(1)).x, player.position.x, RUN / 60 + 0.01)
	await assert_held_on_screen(30)


func test_a_room_camera_slides_next_door_and_cuts_to_anywhere_further(_variant):
	player.gravity = 0
	await place(Vector2(160, 90))
	await start("RoomCamera2D")
	player.position.x += 320
	assert_eq(first_tick_within(0.0, Vector2(480, 90), await trace(40)), 33)
	player.position.x += 576
	assert_eq(await centre_after(1), Vector2(1120, 90))


func test_the_top_of_the_level_itself_gives_way_as_far_as_he_needs(_variant):
	var ground = add_block(Rect2(0, 0, 640, 400))
	var mesh = QuadMesh.new()
	mesh.size = Vector2(640, 400)
	var hill = [Vector2(0, 0), Vector2(640, 0), Vector2(640, 400), Vector2(0, 300)]
	for bounds in [
		add_tiles([Vector2i(0, 0), Vector2i(39, 24)]),
		ground,
		ground.get_child(0),
		add("CollisionPolygon2D", {polygon = hill}, add("StaticBody2D")),
		add("MeshInstance2D", {mesh = mesh, position = Vector2(320, 200)}),
	]:
		await place(Vector2(100, 0))
		await start("TrackingCamera2D", {bounds = bounds})
		assert_almost_eq(view().position, Vector2(0, -16), 0.2, bounds.get_class())
		player.velocity.y = JUMP
		await assert_held_on_screen(70, 0.08)
		assert_almost_eq(view().position, Vector2(0, -16), 0.2, bounds.get_class())
		camera.free()


func test_the_top_holds_while_he_is_under_it_and_for_drawn_bounds_and_limits(_variant):
	player.gravity = 0
	var tiles = add_tiles([Vector2i(0, 0), Vector2i(39, 24)])
	for row in [
		[8, {bounds = tiles}],
		[0, {bounds = tiles, limit_top = 0}],
		[0, {bounds = add("ReferenceRect", {size = Vector2(640, 400)})}],
	]:
		await place(Vector2(20, row[0]))
		await start("TrackingCamera2D", row[1])
		assert_almost_eq(view().position, Vector2.ZERO, 0.001)
		camera.free()
