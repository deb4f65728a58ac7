extends "res://support/play_case.gd"
## Views that only go one way, that turn with their target, that fit their room, and that glide.


func test_one_way_never_scrolls_back_until_a_snap(_variant):
	add_block(Rect2(-500, 0, 3000, 20))
	await start("LookAheadCamera2D", {one_way = Vector2.RIGHT, follow_rate = 6})
	var centres = []
	for walk in [RUN, -RUN, 0.0, RUN]:
		player.walk.x = walk
		player.velocity.y = JUMP
		centres += await drawn_frames(40)
	for i in range(1, centres.size()):
		assert_gt(centres[i].x, centres[i - 1].x - 1e-3)
	assert_gt(centres[-1].x, 200.0)
	await place(Vector2.ZERO)
	camera.snap()
	assert_almost_eq((await centre_after(1)).x, 0.0, 0.01)


func test_the_view_its_offset_and_its_dead_zone_turn_with_the_target(_variant):
	player.gravity = 0
	var turning = {rotate_with_target = true, follow_offset = Vector2(0, -30), mode = 2}
	await start("TrackingCamera2D", turning.merged({drag_vertical_enabled = false}))
	player.rotation = PI / 2
	await trace(2)
	assert_between(-viewport.canvas_transform.get_rotation(), 0.05, 0.4)
	await trace(150)
	camera.snap()
	await trace(2)
	assert_almost_eq(viewport.canvas_transform.get_rotation(), -PI / 2, 1e-4)
	assert_almost_eq(on_screen(player), Vector2(160, 120), 0.01)
	player.position += Vector2(20, 20)
	await trace(2)
	assert_almost_eq(on_screen(player), Vector2(180, 120), 0.01)


func test_the_view_turns_with_gravity_and_eases_back():
	player.gravity = 0
	player.up_direction = Vector2.LEFT
	await start_locked({rotate_with_target = true})
	assert_almost_eq(viewport.canvas_transform.basis_xform(Vector2.LEFT), Vector2.UP, 1e-4)
	camera.rotate_with_target = false
	await trace(2)
	assert_gt(viewport.canvas_transform.get_rotation(), 1.0)
	await trace(150)
	assert_eq(viewport.canvas_transform.get_rotation(), 0.0)


func test_the_lead_turns_with_the_view():
	player.gravity = 0
	player.rotation = PI / 2
	await start("LookAheadCamera2D", {rotate_with_target = true, lead_axes = Vector2(0, 1)})
	player.walk = Vector2(200, 90)
	await trace(150)
	assert_almost_eq(on_screen(player), Vector2(160, 135), 0.1)


func test_fill_and_whole(_variant):
	player.gravity = 0
	var room = add_region(Rect2(-80, -135, 160, 270))
	await start(
		"RoomCamera2D",
		{room_fit = 1, bounds = add("ReferenceRect", {position = room.position, size = room.size})}
	)
	assert_almost_eq(view().size, Vector2(160, 90), 0.01)
	camera.room_fit = 2
	await trace(60)
	assert_almost_eq(view().size, Vector2(480, 270), 0.01)


func flick(step):
	var touch = InputEventScreenTouch.new()
	touch.pressed = true
	viewport.push_input(touch)
	for i in range(1, 11):
		var drag = InputEventScreenDrag.new()
		drag.position = step * i
		viewport.push_input(drag)
		await wait_process_frames(1)
	viewport.push_input(InputEventScreenTouch.new())
	return await drawn_frames(120)


func test_a_flick_glides_on_and_stops_softly_at_the_bounds():
	await start("BrowseCamera2D", {target = null})
	var centres = await flick(Vector2(-10, 0))
	assert_almost_eq(centres[-1].x - centres[0].x, 600 * 0.3, 3.0)
	camera.inertia = 0
	assert_eq(largest_step(await flick(Vector2(-10, 0))), 0.0)
	camera.inertia = 0.3
	camera.limit_right = roundi(centre().x) + 160 + 200
	centres = await flick(Vector2(-10, 0))
	assert_lt(largest_change_of_speed(centres), 1.3)
	assert_almost_eq(view().end.x, camera.limit_right, 0.5)
