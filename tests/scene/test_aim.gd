extends "res://support/stage.gd"

const ACTIONS = {aim_left = "left", aim_right = "right", aim_up = "up", aim_down = "down"}


func before_each():
	move_mouse(Vector2(64, 64))
	for action in ACTIONS.values():
		InputMap.add_action(action)


func after_each():
	camera.free()
	for action in ACTIONS.values():
		Input.action_release(action)
		InputMap.erase_action(action)


func test_aim_point_leans_by_its_share_once_it_is_set(_variant):
	player.position = Vector2(500, 0)
	await start("AimCamera2D", {use_mouse = false})
	assert_eq(centre(), player.position)
	camera.aim_point = Vector2(600, 0)
	var centres = await trace(120)
	assert_almost_eq(centres[29].x, 544.2, 0.05)
	assert_almost_eq(centres[-1].x, 545.0, 0.01)
	camera.aim_point = Vector2(500, 60)
	assert_almost_eq(await centre_after(120), Vector2(500, 27), 0.01)


func test_a_still_mouse_does_not_feed_back(_variant):
	await start("AimCamera2D")
	move_mouse(Vector2(164, 64))
	assert_almost_eq(await centre_after(200), Vector2(45, 0), 0.01)


func test_the_mouse_is_measured_in_the_world_of_a_zoomed_and_turned_view(_variant):
	await start("AimCamera2D", {zoom = Vector2(2, 2), ignore_rotation = false, rotation = PI / 2})
	move_mouse(Vector2(104, 64))
	assert_almost_eq(await centre_after(200), Vector2(0, 9), 0.01)


func test_the_mouse_is_measured_in_the_cameras_half_of_a_split_screen():
	var half = add_child_autofree(SubViewportContainer.new())
	half.position = Vector2(160, 20)
	viewport.reparent(half)
	await start("AimCamera2D")
	var motion = InputEventMouseMotion.new()
	motion.position = viewport.get_screen_transform() * Vector2(44, 84)
	motion.global_position = motion.position
	Input.parse_input_event(motion)
	Input.flush_buffered_events()
	assert_almost_eq(await centre_after(200), Vector2(-9, 9), 0.01)


func test_a_far_cursor_never_pushes_the_target_off_screen(_variant):
	await start("AimCamera2D")
	move_mouse(Vector2(5000, -5000))
	player.velocity = Vector2(-100, 0)
	for i in 90:
		await wait_physics_frames(1)
		assert_on_screen(player)
	assert_almost_eq(on_screen(player), Vector2(6.4, 121.6), 0.1)


func test_a_stick_leans_by_aim_distance_past_its_dead_zone(_variant):
	await start("AimCamera2D", ACTIONS.merged({follow_rate = 0}))
	Input.action_press("right", 0.15)
	assert_eq(await centre_after(1), Vector2.ZERO)
	Input.action_press("right", 1.0)
	assert_almost_eq(await centre_after(1), Vector2(32, 0), 0.001)
	Input.action_release("right")
	camera.aim_vector = Vector2(0, -0.6)
	assert_almost_eq(await centre_after(1), Vector2(0, -16), 0.001)


func test_the_device_used_last_wins_and_a_parked_mouse_does_not_pull(_variant):
	move_mouse(Vector2(0, 0))
	await start("AimCamera2D", ACTIONS.merged({follow_rate = 0}))
	assert_eq(centre(), Vector2.ZERO)
	move_mouse(Vector2(84, 64))
	assert_almost_eq(await centre_after(1), Vector2(9, 0), 0.001)
	Input.action_press("down")
	assert_almost_eq(await centre_after(1), Vector2(0, 32), 0.001)
	Input.action_release("down")
	assert_eq(await centre_after(1), Vector2.ZERO)


func test_an_unknown_action_gets_one_warning():
	await start("AimCamera2D", {aim_left = "no_such_action"})
	await wait_physics_frames(5)
	assert_warned_once(["aim_left", "Input Map"])
