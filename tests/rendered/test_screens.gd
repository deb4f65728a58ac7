extends "res://support/window_case.gd"
## Safe areas and rooms on screens of every shape, by their pixels.

const SHAPES = [Vector2i(480, 270), Vector2i(585, 270), Vector2i(360, 270)]
const RED = 250
const OUTSIDE = 190

var area


func before_each():
	super()
	level.reparent(self)
	area = add("Control", {anchor_right = 0.75, anchor_bottom = 0.6}, add("CanvasLayer"))


func after_each():
	super()
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP


func add_ball(position):
	var ball = add("MeshInstance3D", {mesh = SphereMesh.new(), position = position})
	ball.material_override = StandardMaterial3D.new()
	ball.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	return ball


## The box round all pixels of that red.
func extent_of(red):
	var image = await photograph()
	var rows = box_of(red, image)
	image.rotate_90(CLOCKWISE)
	var columns = box_of(red, image)
	return Rect2(columns.position.y, rows.position.y, columns.size.y, rows.size.y)


func test_the_target_is_in_the_middle_of_the_safe_area_as_the_window_is_resized():
	add_square(RED, player)
	for kind in ["TrackingCamera2D", "TrackingCamera3D", "ChaseCamera3D", "OrbitingCamera3D"]:
		var is_2d = kind.ends_with("2D")
		player.visible = is_2d
		var target = player if is_2d else add_ball(Vector3.ZERO)
		add_camera(kind, {target = target, safe_area = area})
		for offset in ["look_offset", "pivot_offset"]:
			camera.set(offset, Vector3.ZERO)
		for shape in SHAPES:
			await resize(shape)
			await wait_physics_frames(70 if is_2d else 0)
			var seen = await extent_of(RED if is_2d else 255)
			assert_almost_eq(seen.get_center(), area.get_rect().get_center(), 2.0, kind)
		camera.free()
		if not is_2d:
			target.free()


func test_a_safe_area_that_changes_is_eased_to_and_a_useless_one_is_the_screen():
	await resize(SHAPES[0])
	await start_locked({safe_area = area, teleport_distance = 0})
	var spoil = [
		area.hide,
		area.set_position.bind(Vector2(900, 0)),
		area.set_scale.bind(Vector2.ZERO),
		area.free
	]
	for change in spoil:
		area.show()
		area.position = Vector2.ZERO
		area.scale = Vector2.ONE
		camera.snap()
		await wait_physics_frames(2)
		change.call()
		var shifts = []
		for i in 70:
			await wait_physics_frames(1)
			shifts.append(window.canvas_transform.origin)
		assert_between(largest_step(shifts), 1.0, 6.0)
		assert_almost_eq(shifts[-1], Vector2(240, 135), 0.1)


func test_a_bar_hides_neither_a_hero_at_the_bounds_nor_his_group():
	await resize(SHAPES[1])
	add_square(RED, player)
	add_camera(
		"TrackingCamera2D",
		{
			safe_area = area,
			bounds =
			add("ReferenceRect", {position = Vector2(-2000, -1980), size = Vector2(2020, 2000)})
		}
	)
	await wait_process_frames(2)
	assert_true(area.get_rect().encloses(await extent_of(RED)))
	camera.bounds = null
	add_square(RED, add_mover(Vector2(150, 140)))
	add("GroupFraming2D", {targets = [level.get_child(-1)], padding = 40}, camera)
	await wait_physics_frames(90)
	assert_true(area.get_rect().encloses(await extent_of(RED)))


func test_a_room_shows_no_outside_on_a_screen_of_another_shape():
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
	add(
		"ColorRect",
		{color = Color8(OUTSIDE, 0, 0), size = Vector2(900, 900)},
		add("CanvasLayer", {layer = -1})
	)
	add_ground(Rect2(0, 0, 320, 180), level)
	player.position = Vector2(300, 170)
	await resize(SHAPES[0], Vector2i(320, 180))
	await start("RoomCamera2D")
	for shape in SHAPES:
		await resize(shape, Vector2i(320, 180))
		assert_null(box_of(OUTSIDE, await photograph()), str(shape))
		var shown = camera.get_view_rect().size / Vector2(320, 180)
		assert_almost_eq(maxf(shown.x, shown.y), 1.0, 1e-3)
	camera.pixel_snap = TrackingCamera2D.PIXEL_SNAP_ON
	await wait_physics_frames(3)
	assert_eq(camera.zoom, Vector2.ONE)
