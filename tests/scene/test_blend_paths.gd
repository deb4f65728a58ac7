extends "res://support/stage.gd"
## Where a 2D blend goes: round corners, and from and to a split screen.

const ELL = [
	Vector2(0, 0),
	Vector2(600, 0),
	Vector2(600, 600),
	Vector2(450, 600),
	Vector2(450, 150),
	Vector2(0, 150)
]
const HALL_AND_CORRIDOR = [
	Vector2(0, 0),
	Vector2(256, 0),
	Vector2(256, 100),
	Vector2(800, 100),
	Vector2(800, 240),
	Vector2(256, 240),
	Vector2(256, 256),
	Vector2(0, 256)
]


func test_a_blend_goes_round_the_corner_of_its_bounds(_variant):
	var bounds = add("Polygon2D", {polygon = ELL})
	player.position = Vector2(70, 70)
	await start_locked({bounds = bounds})
	var other = add_locked(Vector2(530, 530), {bounds = bounds})
	await wait_physics_frames(2)
	other.activate(1.0)
	var centres = await drawn_frames(62)
	for centre_then in centres:
		assert_true(centre_then.x > 513.9 or centre_then.y < 86.1, "outside at %s" % centre_then)
	assert_lt(largest_step(centres), 34.0)
	assert_eq(centre(), Vector2(530, 530))


func test_a_wide_view_zooms_in_to_get_through_a_corridor_and_out_again(_variant):
	var hall = Rect2(0, 0, 256, 256)
	var corridor = Rect2(0, 100, 800, 140)
	var bounds = add("Polygon2D", {polygon = HALL_AND_CORRIDOR})
	player.position = hall.get_center()
	await start_locked({bounds = bounds, zoom = Vector2(0.5, 0.5)})
	var other = add_locked(Vector2(700, 170), {bounds = bounds})
	await wait_physics_frames(2)
	for row in [[other, Rect2(636, 106, 128, 128)], [camera, hall]]:
		row[0].activate(1.5)
		for frame in 125:
			await wait_process_frames(1)
			var shown = view().grow(-0.1)
			assert_true(hall.encloses(shown) or corridor.encloses(shown), "outside at %s" % shown)
		assert_true(view().is_equal_approx(row[1]), "ends at %s" % view())


func test_a_camera_blends_from_a_split_view_and_the_view_glides_back(_variant):
	var split = add("MergingSplitView", {targets = [player, add_mover(Vector2(20, 0))]})
	var cutscene = add_locked(Vector2(247, 0))
	await wait_physics_frames(5)
	split.hide()
	cutscene.activate(1.0)
	var centres = await drawn_frames(62)
	assert_eq(centre(), Vector2(247, 0))
	cutscene.deactivate(1.0)
	split.show()
	centres += await drawn_frames(62)
	assert_lt(largest_step(centres), 6.1)
	assert_almost_eq(centre(), Vector2(10, 0), 0.01)


func test_the_steady_view_has_the_blend_and_no_shake(_variant):
	await start_locked()
	add_locked(Vector2(400, 0)).activate(1.0)
	camera.shake(1.0)
	await drawn_frames(30)
	assert_almost_eq(camera.get_steady_view_rect().get_center(), Vector2(200, 0), 0.1)
	assert_almost_eq(camera.get_steady_view_rect().size, Vector2(128, 128), 0.01)
	assert_gt(centre().distance_to(Vector2(200, 0)), 0.1)
