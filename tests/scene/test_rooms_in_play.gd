extends "res://support/play_case.gd"
## Regions and the grid together.

const HALL = Rect2(0, 0, 640, 180)
const HALL_END = Vector2(480, 90)


func test_he_walks_from_a_region_onto_the_grid_and_back(_variant):
	add_region(HALL)
	add_block(Rect2(0, 170, 2000, 10))
	await place(Vector2(600, 170))
	await start("RoomCamera2D")
	for row in [
		[670, HALL_END], [700, Vector2(800, 90)], [1000, Vector2(1120, 90)], [600, HALL_END]
	]:
		await walk_to(row[0])
		assert_almost_eq(await centre_after(40), row[1], 0.001)


func test_a_level_starts_in_a_region_within_a_fifth_of_the_view_and_else_on_the_grid(_variant):
	add_region(HALL)
	add_region(Rect2(1600, 0, 320, 180))
	player.gravity = 0
	for row in [[675, HALL_END], [677, Vector2(800, 90)]]:
		await place(Vector2(row[0], 100))
		await start("RoomCamera2D")
		assert_eq(centre(), row[1])
		camera.free()


func test_a_jump_out_of_a_region_keeps_it(_variant):
	add_region(HALL)
	add_block(Rect2(0, 10, 640, 10))
	await place(Vector2(600, 10))
	await start("RoomCamera2D")
	player.velocity.y = JUMP
	assert_eq(furthest(await trace(70), HALL_END), 0.0)


func test_a_fall_out_of_a_region_keeps_it_until_he_lands(_variant):
	add_region(HALL)
	add_block(Rect2(0, 500, 900, 10))
	for stands_first in [true, false]:
		var ledge = add_block(Rect2(0, 170, 640, 10))
		await place(Vector2(600, 170 if stands_first else 50))
		await start("RoomCamera2D")
		ledge.free()
		while player.position.y < 480:
			assert_eq(centre(), HALL_END)
			await wait_physics_frames(1)
		assert_eq(await centre_after(45), Vector2(480, 450))
		camera.free()


func test_a_top_down_hero_walks_onto_the_grid_every_way(_variant):
	add_region(Rect2(0, 0, 320, 180))
	player.gravity = 0
	for mode in [CharacterBody2D.MOTION_MODE_GROUNDED, CharacterBody2D.MOTION_MODE_FLOATING]:
		player.motion_mode = mode
		for way in [Vector2.UP, Vector2.DOWN]:
			await place(Vector2(160, 90))
			await start("RoomCamera2D")
			player.walk = way * 90
			assert_eq(await centre_after(130), Vector2(160, 90) + way * 180)
			camera.free()


func test_the_automatic_grid_stays_when_the_view_is_resized_or_zoomed(_variant):
	player.gravity = 0
	await place(Vector2(1000, 90))
	await start("RoomCamera2D")
	watch_signals(camera)
	viewport.size = Vector2i(400, 200)
	assert_eq(await centre_after(40), Vector2(1120, 90))
	camera.zoom = Vector2(0.5, 0.5)
	assert_eq(await centre_after(40), Vector2(1120, 90))
	assert_signal_emit_count(camera, "room_changed", 0)


func test_in_a_window_of_any_size_the_automatic_grid_has_the_projects_size():
	var window = get_tree().root
	var size_before = window.size
	window.size = Vector2i(500, 300)
	var hero = add("Node2D", {position = Vector2(1000, 90)}, self)
	camera = add("RoomCamera2D", {target = hero}, self)
	await wait_physics_frames(3)
	assert_almost_eq(camera.get_view_rect().get_center(), Vector2(1120, 90), 0.001)
	assert_almost_eq(camera.get_view_rect().size, Vector2(468.75, 281.25), 0.001)
	window.size = size_before
