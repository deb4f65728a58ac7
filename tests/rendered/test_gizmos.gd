extends "res://support/stage.gd"


## How far right of the middle the green line crosses the middle row, or 0.
func ring_radius():
	await wait_process_frames(2)
	await RenderingServer.frame_post_draw
	var image = viewport.get_texture().get_image()
	for x in range(64, 128):
		var color = image.get_pixel(x, 64)
		if color.g > color.r + 0.2 and color.g > color.b + 0.2:
			return x - 64
	return 0


func test_debug_draw_shows_the_reach_of_the_lead_with_auto_resolved():
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	await start("LookAheadCamera2D")
	assert_eq(await ring_radius(), 0)
	camera.debug_draw = true
	assert_between(await ring_radius(), 31, 32)
	camera.lead_distance = 45
	assert_between(await ring_radius(), 44, 45)
	camera.debug_draw = false
	assert_eq(await ring_radius(), 0)
