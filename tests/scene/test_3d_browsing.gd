extends "res://support/stage_3d.gd"

const CURSOR = Vector2(900, 250)


func variants():
	return [{}, {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 20}]


func before_each():
	add_wall(Vector3(0, -0.5, 0), Vector3(600, 1, 600))
	await wait_physics_frames(1)


func browse(lens, properties = {}):
	await start({target = null}.merged(lens).merged(properties, true), "BrowseCamera3D")


func move(to):
	var event = InputEventMouseMotion.new()
	event.position = to
	viewport.push_input(event)


func press(button, at, is_pressed = true):
	var event = InputEventMouseButton.new()
	event.button_index = button
	event.position = at
	event.pressed = is_pressed
	viewport.push_input(event)


func ground_at(pixel):
	var from = camera.project_ray_origin(pixel)
	var ray = PhysicsRayQueryParameters3D.create(
		from, from + camera.project_ray_normal(pixel) * 900
	)
	return level.get_world_3d().direct_space_state.intersect_ray(ray).position


func focus():
	return ground_at(Vector2(640, 360))


func test_a_drag_keeps_the_ground_under_the_cursor_over_a_hill_and_in_a_pause(lens):
	add_wall(Vector3(54, 1, 0), Vector3(80, 2, 190))
	await browse(lens, {yaw = 20})
	get_tree().paused = true
	var held = ground_at(CURSOR)
	press(MOUSE_BUTTON_LEFT, CURSOR)
	for i in range(1, 60):
		var cursor = CURSOR + Vector2(-12, 4) * i
		move(cursor)
		await wait_process_frames(1)
		assert_almost_eq(camera.unproject_position(held), cursor, 0.1)
	press(MOUSE_BUTTON_LEFT, CURSOR, false)
	await wait_process_frames(90)
	assert_almost_eq(focus().distance_to(picture().origin), 20.0, 0.01)
	assert_almost_eq(focus().y, 2.0, 0.01)


func test_the_wheel_eases_toward_the_cursor(lens):
	await browse(lens)
	var held = ground_at(CURSOR)
	var width = ground_at(Vector2(0, 360)).distance_to(focus())
	for i in 3:
		press(MOUSE_BUTTON_WHEEL_UP, CURSOR)
	var widths = []
	for i in 90:
		await wait_process_frames(1)
		assert_almost_eq(camera.unproject_position(held), CURSOR, 0.1)
		widths.append(ground_at(Vector2(0, 360)).distance_to(focus()) / width)
	assert_gt(widths[0], 0.9)
	assert_almost_eq(widths[-1], pow(1.15, -3), 1e-3)


func test_bounds_hold_the_focus_without_winding_up(lens):
	var bounds = add("CollisionShape3D", {shape = BoxShape3D.new(), scale = Vector3(10, 1, 10)})
	await browse(lens, {bounds = bounds})
	press(MOUSE_BUTTON_LEFT, CURSOR)
	move(CURSOR - Vector2(800, 0))
	await wait_process_frames(2)
	assert_almost_eq(focus().x, 5.0, 1e-3)
	move(CURSOR - Vector2(780, 0))
	await wait_process_frames(1)
	assert_lt(focus().x, 4.8)


func test_it_follows_until_the_player_pans_and_glides_back(lens):
	player.position.x = 3
	await browse(lens, {target = player})
	assert_almost_eq(focus(), player.position, 1e-3)
	Input.action_press("ui_right")
	var pictures = await film(30)
	Input.action_release("ui_right")
	assert_true(camera.browsing)
	assert_gt(focus().x, 12.0)
	camera.browsing = false
	pictures += await film(60)
	assert_lt(largest_step(pictures), 1.2)
	assert_almost_eq(focus(), player.position, 1e-3)


func test_it_turns_about_the_focus_and_goes_where_it_is_put(lens):
	await browse(lens, {position = Vector3(7, 0, 9)})
	var event = InputEventMouseMotion.new()
	event.position = CURSOR
	event.relative = Vector2(-120, 0)
	event.button_mask = MOUSE_BUTTON_MASK_RIGHT
	viewport.push_input(event)
	await wait_process_frames(1)
	assert_almost_eq(camera.yaw, 30.0, 1e-4)
	assert_almost_eq(focus(), Vector3(7, 0, 9), 1e-3)
	camera.position = Vector3(-30, 0, 2)
	await wait_process_frames(1)
	assert_almost_eq(focus(), Vector3(-30, 0, 2), 1e-3)
