extends "res://support/stage_3d.gd"


func orange_pixels():
	await wait_process_frames(2)
	await RenderingServer.frame_post_draw
	var image = viewport.get_texture().get_image()
	var row = range(image.get_width()).map(func(x): return image.get_pixel(x, 40))
	return row.filter(func(color): return color.r > color.b + 0.3).size()


func test_debug_draw_shows_the_bounds_until_it_is_turned_off():
	viewport.size = Vector2i(160, 90)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var bounds = add("CollisionShape3D", {shape = BoxShape3D.new(), scale = Vector3(8, 8, 1)})
	await start({bounds = bounds, debug_draw = true}, "TrackingCamera3D")
	assert_between(await orange_pixels(), 2, 6)
	camera.debug_draw = false
	assert_eq(await orange_pixels(), 0)
