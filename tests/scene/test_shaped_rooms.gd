extends "res://support/stage.gd"
## Bounds and rooms that are no rectangles.

const L = [
	Vector2(0, 0),
	Vector2(960, 0),
	Vector2(960, 180),
	Vector2(320, 180),
	Vector2(320, 540),
	Vector2(0, 540)
]
const WALK = [Vector2(304, 164), Vector2(304, 400), Vector2(304, 164), Vector2(600, 164)]


func before_each():
	viewport.size = Vector2i(320, 180)
	player.position = Vector2(600, 164)


## Checks each frame of a walk at 120 px/s, and returns the view's centres.
func walk_inside(outline, corners = WALK):
	var centres = [centre()]
	for corner in corners:
		while player.position != corner:
			player.position = player.position.move_toward(corner, 2.0)
			await wait_physics_frames(1)
			var inner = view().grow(-0.02)
			var shown = [
				inner.position,
				Vector2(inner.end.x, inner.position.y),
				inner.end,
				Vector2(inner.position.x, inner.end.y)
			]
			assert_eq(
				Geometry2D.clip_polygons(shown, outline).size(), 0, "%s shows the outside" % view()
			)
			assert_on_screen(player, -0.001)
			centres.append(centre())
	assert_lt(largest_step(centres), 14.6)
	return centres


func test_any_camera_turns_the_corner_of_an_l(_variant):
	var bounds = add("Polygon2D", {polygon = L})
	for row in [
		["TrackingCamera2D", {mode = 0}],
		["TrackingCamera2D", {mode = 3}],
		["LookAheadCamera2D", {pixel_snap = 1}]
	]:
		await start(row[0], row[1].merged({bounds = bounds}))
		await walk_inside(L)
		camera.free()


func test_every_way_of_building_the_l_gives_the_same_path():
	await start_locked({bounds = add("Polygon2D", {polygon = L})})
	var expected = await walk_inside(L, WALK.slice(0, 2))
	var mirror = add(
		"Node2D", {scale = Vector2(-2, 0.5), position = Vector2(40, 8), rotation = PI / 2}
	)
	var untidy = (L + [L[-1]]).map(mirror.to_local)
	untidy.reverse()
	for build in [
		func():
			return [
				"TrackingCamera2D",
				{mode = 0, bounds = add("CollisionPolygon2D", {polygon = untidy}, mirror)}
			],
		func():
			add("RoomRegion2D", {outline = untidy}, mirror)
			return ["RoomCamera2D", {}],
		func():
			mirror.free()
			add_region(Rect2(960, 0, -640, 180), {room_id = &"7"})
			add_region(Rect2(0, 0, 320, 540), {room_id = 7})
			return ["RoomCamera2D", {}],
	]:
		camera.free()
		player.position = Vector2(600, 164)
		await callv("start", build.call())
		var centres = await walk_inside(L, WALK.slice(0, 2))
		for i in expected.size():
			assert_almost_eq(centres[i], expected[i], 0.01)


func test_regions_that_share_an_id_are_one_room_to_any_camera():
	var parts = [Rect2(0, 0, 960, 180), Rect2(0, 180, 320, 360)].map(
		add_region.bind({room_id = &"hall"})
	)
	add_region(Rect2(960, 0, 320, 180))
	add_camera("LookAheadCamera2D", {})
	var rooms = add("RoomFraming2D", {}, camera)
	(parts + [rooms]).map(watch_signals)
	await wait_physics_frames(2)
	await walk_inside(L)
	assert_signal_emit_count(rooms, "room_changed", 0)
	player.position.x = 1000
	assert_eq(await centre_after(40), Vector2(1120, 90))
	assert_eq(get_signal_parameters(rooms, "room_changed"), [Rect2(960, 0, 320, 180)])
	assert_signal_emit_count(rooms, "slide_finished", 1)
	for part in parts:
		assert_signal_emit_count(part, "entered", 1)
		assert_signal_emit_count(part, "exited", 1)
	rooms.free()
	assert_lt(largest_step(await drawn_frames(40)), 6.5)


func test_a_second_set_of_rooms_gets_a_warning():
	await start("RoomCamera2D")
	add("RoomFraming2D", {room_size = Vector2.ZERO}, camera)
	assert_eq(await centre_after(3), Vector2(480, 90))
	assert_warned_once(["RoomFraming2D", "rooms already"])


func test_a_shape_that_the_view_does_not_fit_centres_it(_variant):
	player.position = Vector2(20, 10)
	await start_locked({bounds = add("Polygon2D", {polygon = L, scale = Vector2(0.1, 0.1)})})
	assert_almost_eq(centre(), Vector2(48, 27), 0.01)


func test_an_outline_can_be_moved_edited_and_freed_in_play(_variant):
	var bounds = add("Polygon2D", {polygon = L})
	await start_locked({bounds = bounds})
	bounds.position.y = 10
	assert_almost_eq(await centre_after(2), Vector2(600, 100), 0.01)
	bounds.polygon[2].y += 20
	bounds.polygon[3].y += 20
	assert_almost_eq(await centre_after(40), Vector2(600, 120), 0.01)
	camera.bounds_margin = 5
	assert_almost_eq(await centre_after(30), Vector2(600, 125), 0.01)
	bounds.free()
	assert_eq(await centre_after(40), player.position)


func test_a_crossed_or_empty_outline_gets_one_warning_that_names_it():
	var crossed = [Vector2(0, 0), Vector2(900, 200), Vector2(900, 0), Vector2(0, 180)]
	for row in [[crossed, "crosses itself", 110.0], [[], "has no area", 164.0]]:
		await start_locked({bounds = add("Polygon2D", {polygon = row[0], name = "Cave"})})
		assert_eq((await centre_after(3)).y, row[2])
		assert_warned_once(["Cave", row[1]])
		camera.bounds.free()
		camera.free()
	add("RoomRegion2D", {outline = crossed, name = "Hall"}).position.x = 1
	await wait_physics_frames(2)
	assert_warned_once(["Hall", "outline", "crosses itself"])
