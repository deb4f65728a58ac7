extends "res://support/stage.gd"

var left
var right


func before_each():
	viewport.size = Vector2i(320, 180)
	left = add_region(Rect2(0, 0, 320, 180))
	right = add_region(Rect2(320, 0, 960, 180))
	player.position = Vector2(160, 90)


func test_it_follows_in_a_large_room_and_centres_a_small_one(_variant):
	add_region(Rect2(0, 180, 100, 60))
	await start("RoomCamera2D")
	player.position.x = 700
	assert_eq(await centre_after(40), Vector2(700, 90))
	player.position = Vector2(10, 200)
	assert_eq(await centre_after(40), Vector2(50, 210))


func test_a_slide_between_320_px_rooms_has_no_step_over_14_6_px(_variant):
	await start("RoomCamera2D")
	player.position.x = 315
	player.velocity.x = 120
	assert_between(largest_step(await trace(120)), 14.0, 14.6)


func test_a_slide_ends_on_a_moving_goal_with_no_pop(_variant):
	await start("RoomCamera2D")
	player.position.x = 319
	player.velocity.x = 480
	var centres = await trace(50)
	for i in range(33, 50):
		assert_almost_eq(centres[i].x - centres[i - 1].x, 8.0, 0.01)
	assert_between(centres[32].x - centres[31].x, 8.0, 9.5)


func test_a_doorway_keeps_the_last_room(_variant):
	await start("RoomCamera2D")
	player.position = Vector2(100, -35)
	assert_eq(await centre_after(40), Vector2(160, 90))


func test_the_highest_priority_wins_and_sets_the_zoom(_variant):
	add_region(Rect2(200, 0, 160, 90), {priority = 1, zoom = 2.0})
	await start("RoomCamera2D")
	player.position = Vector2(210, 40)
	await trace(40)
	assert_eq(view(), Rect2(200, 0, 160, 90))
	player.position = Vector2(100, 40)
	await trace(40)
	assert_eq(view(), Rect2(0, 0, 320, 180))
	assert_eq(camera.zoom, Vector2.ONE)


func test_regions_tell_when_they_are_entered_and_exited():
	watch_signals(left)
	watch_signals(right)
	await start("RoomCamera2D")
	assert_signal_emit_count(left, "entered", 1)
	player.position.x = 330
	await wait_physics_frames(2)
	assert_signal_emit_count(left, "exited", 1)
	assert_signal_emit_count(right, "entered", 1)
	assert_signal_emit_count(right, "exited", 0)


func test_a_moved_or_resized_region_takes_the_view_along():
	await start("RoomCamera2D")
	left.position.y = 10
	assert_eq(await centre_after(2), Vector2(160, 100))
	left.size.x = 300
	assert_eq(await centre_after(1), Vector2(150, 100))


func test_without_its_regions_the_camera_goes_back_to_its_grid():
	await start("RoomCamera2D", {grid_origin = Vector2(20, 0)})
	left.free()
	right.free()
	var centres = await trace(40)
	assert_lt(largest_step(centres), 1.0)
	assert_eq(centres[-1], Vector2(180, 90))


func test_a_region_with_no_area_is_ignored():
	add_region(Rect2(160, 90, 0, 0), {priority = 5})
	await start("RoomCamera2D")
	assert_eq(centre(), Vector2(160, 90))
	assert_warned_once(["RoomRegion2D", "size"])


func test_a_region_in_another_world_does_not_count():
	var other = add("SubViewport", {world_2d = World2D.new()})
	add("RoomRegion2D", {position = Vector2(100, 50), priority = 9}, other)
	await start("RoomCamera2D")
	assert_eq(centre(), Vector2(160, 90))
