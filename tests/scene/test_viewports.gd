extends "res://support/stage.gd"


func after_each():
	get_tree().root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED


func test_each_half_of_a_split_screen_follows_its_own_player(_variant):
	var other_view = add_child_autofree(SubViewport.new())
	other_view.size = Vector2i(256, 256)
	other_view.world_2d = viewport.world_2d
	var other = add_mover(Vector2(500, 0))
	add("LookAheadCamera2D", {target = other}, other_view)
	await start("LookAheadCamera2D")
	player.velocity.x = 60
	other.velocity.y = -60
	await wait_physics_frames(300)
	assert_almost_eq(on_screen(player), Vector2(32, 64), 0.01)
	assert_almost_eq(other_view.canvas_transform * other.drawn.position(), Vector2(128, 192), 0.01)


func test_a_custom_viewport_gives_the_views_size(_variant):
	var other_view = add_child_autofree(SubViewport.new())
	other_view.size = Vector2i(200, 100)
	await start("RoomCamera2D", {custom_viewport = other_view})
	player.position = Vector2(250, 150)
	await wait_physics_frames(40)
	assert_eq(other_view.canvas_transform.origin, Vector2(-200, -100))


func test_auto_distances_follow_each_stretch_mode_and_a_resize(_variant):
	viewport = get_tree().root
	level.reparent(self)
	viewport.content_scale_size = Vector2i(320, 180)
	viewport.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
	await start("LookAheadCamera2D", {lead_rate = 0})
	player.velocity.x = 60
	for mode in 3:
		for size in [Vector2i(640, 360), Vector2i(901, 700)]:
			viewport.content_scale_mode = mode
			viewport.size = size
			await wait_physics_frames(4)
			var pixels = viewport.get_visible_rect().size
			var expected = pixels / 2 - Vector2(pixels.y / 4, 0)
			assert_almost_eq(on_screen(player), expected, 0.01, "mode %d at %s" % [mode, size])


func test_a_turned_view_keeps_its_target_inside_the_margin(_variant):
	viewport.size = Vector2i(320, 100)
	await start(
		"TrackingCamera2D", {keep_on_screen = true, ignore_rotation = false, rotation = 1.0}
	)
	player.velocity = Vector2(900, 0)
	for i in 60:
		await wait_physics_frames(1)
		assert_on_screen(player)


func test_rotation_smoothing_takes_one_step_a_tick(_variant):
	await start("TrackingCamera2D", {ignore_rotation = false, rotation_smoothing_enabled = true})
	camera.rotation = 1.0
	await trace(10)
	assert_almost_eq(-viewport.canvas_transform.get_rotation(), 1 - (1 - 5 / 60.0) ** 10, 0.001)
