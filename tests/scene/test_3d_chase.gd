extends "res://support/stage_3d.gd"

const BEHIND = Vector3(0, 2.5, 6)
const SWINGING = [
	ChaseCamera3D.HEADING_YAW, ChaseCamera3D.HEADING_VELOCITY, ChaseCamera3D.HEADING_LEASH
]


func arm():
	return picture().origin - player.get_global_transform_interpolated().origin


func test_with_yaw_a_somersault_or_a_roll_leaves_the_camera_behind(_variant):
	player.rotation.y = 1.0
	var level_basis = player.basis
	await start({heading = ChaseCamera3D.HEADING_YAW})
	var rest = picture()
	for axis in [Vector3.RIGHT, Vector3.LEFT, Vector3.BACK]:
		var tumble = func(i): player.basis = level_basis * Basis(axis, TAU * (i + 1) / 40)
		for shot in await film(40, tumble):
			assert_almost_eq(shot.origin, rest.origin, 1e-3, str(axis))
		assert_true(is_in_view(player))


func test_an_about_turn_goes_round_at_the_distance_and_the_speed_limit():
	for smoothing in 2:
		for speed in [240, 400]:
			player.rotation.y = 0
			await start({heading = ChaseCamera3D.HEADING_YAW, smoothing = smoothing})
			camera.max_turn_speed = speed
			player.rotation.y = PI
			var pictures = await film(110)
			assert_between(largest_turn(pictures) * 60, speed * 0.9, speed + 0.1)
			for shot in pictures:
				assert_almost_eq(shot.origin.length(), 6.5, 1e-3)
			assert_almost_eq(arm(), Vector3(0, 2.5, -6), 0.15)
			camera.free()


func test_a_ball_that_reverses_is_circled_no_faster_than_the_limit(_variant):
	await start({heading = ChaseCamera3D.HEADING_VELOCITY})
	var roll = func(_i): player.rotate_x(0.3)
	velocity = Vector3(10, 0, 0)
	await film(90, roll)
	assert_almost_eq(arm().slide(Vector3.UP).normalized(), Vector3.LEFT, 0.02)
	velocity = -velocity
	var fastest = 0.0
	for i in 110:
		var before = arm().slide(Vector3.UP)
		await film(1, roll)
		fastest = maxf(fastest, rad_to_deg(before.angle_to(arm().slide(Vector3.UP))) * 60)
		assert_gt(arm().length(), 6.5 * 0.85)
	assert_between(fastest, 200, 241)
	assert_almost_eq(arm().slide(Vector3.UP).normalized(), Vector3.RIGHT, 0.05)
	velocity = Vector3.ZERO
	await film(120, roll)
	assert_almost_eq(arm(), Vector3(6, 2.5, 0), 0.15, "a stop keeps the heading")


func test_a_leash_ignores_turns_on_the_spot_and_is_dragged_round():
	await start({heading = ChaseCamera3D.HEADING_LEASH, half_life = 0})
	await film(20, func(i): player.rotation.y = i)
	assert_almost_eq(arm(), BEHIND, 1e-4)
	velocity = Vector3(12, 0, 0)
	await film(30)
	# A tractrix: after one length of the leash, the angle's sine is tanh 1.
	assert_almost_eq(arm().x, -6 * tanh(1), 0.1)
	assert_almost_eq(arm().length(), 6.5, 1e-3)


func test_max_lag_holds_the_distance_at_speed_in_every_mode():
	var furthest = 0.0
	for heading in 4:
		for smoothing in 2:
			velocity = Vector3.ZERO
			await start({heading = heading, smoothing = smoothing, max_lag = 0.8})
			for speed in [55, -55 if heading < 2 else 20]:
				velocity = Vector3(0, 0, -speed)
				await film(20)
				assert_between(arm().length() / 6.5, 0.85, 1.15)
				furthest = maxf(furthest, arm().length() / 6.5)
			camera.free()
	note("max_lag 0.8 at 55 m/s: %.3f of the distance at rest" % furthest)


func test_a_new_target_is_eased_to_whatever_the_max_lag(_variant):
	for heading in [0] + SWINGING:
		await start({heading = heading, max_lag = 0.5})
		camera.target = add("Node3D", {position = Vector3(20, 0, 20)})
		var pictures = [picture()] + await film(100)
		assert_lt(largest_step(pictures), 2.0)
		assert_almost_eq(picture().origin.distance_to(Vector3(20, 0, 20)), 6.5, 0.1, str(heading))
		camera.free()


func test_ease_axes_multiply_the_rate_in_the_headings_frame():
	player.rotation.y = PI / 2
	for heading in 2:
		player.position = Vector3.ZERO
		await start({heading = heading, half_life = 0.5, ease_axes = Vector3(2, 0.5, 0)})
		player.position = Vector3(-1, 1, 1)
		await wait_physics_frames(30)
		var left = player.position + player.basis * BEHIND - camera.global_position
		assert_almost_eq(left, Vector3(0, sqrt(0.5), 0.25), 1e-3)
		camera.free()


func test_up_can_change_on_every_tick_all_the_way_round_a_planet(_variant):
	for heading in [0] + SWINGING:
		player.transform = Transform3D(Basis(), Vector3.UP * 10)
		await start({heading = heading, max_lag = 0.5})
		var walk = func(i):
			player.basis = Basis(Vector3.LEFT, TAU * i / 120)
			player.position = player.basis.y * 10
			camera.up_direction = player.basis.y
		var pictures = await film(121, walk)
		assert_lt(largest_turn(pictures), 4.0, str(heading))
		for i in pictures.size():
			assert_almost_eq(pictures[i].basis.x, Vector3.RIGHT, 1e-3)
		camera.free()


func test_a_lock_on_eases_in_keeps_both_in_view_and_lets_go(_variant):
	for heading in 2:
		await start({heading = heading})
		var enemy = add("Node3D", {position = Vector3(12, 1, 5)})
		camera.look_target = enemy
		var pictures = [picture()] + await film(100)
		var to_enemy = picture().origin.direction_to(enemy.position)
		assert_almost_eq(-picture().basis.z, to_enemy, 1e-3)
		assert_true(is_in_view(player))
		enemy.free()
		pictures += await film(120)
		assert_lt(largest_turn(pictures), 9.0)
		assert_almost_eq(arm(), BEHIND, 0.05)
		camera.free()


func test_a_long_jump_cuts_unless_the_teleport_distance_is_0(_variant):
	await start({teleport_distance = 0})
	player.position.x = 100
	assert_lt((await picture_after(2)).origin.x, 20)
	camera.teleport_distance = 50
	player.position.x = 200
	assert_almost_eq((await picture_after(2)).origin, player.position + BEHIND, 1e-3)


func test_the_view_widens_with_speed_from_the_games_own_fov(_variant):
	await start({fov = 60, fov_boost = 20, fov_boost_speed = 40})
	velocity = Vector3(0, 0, -20)
	await film(130)
	assert_almost_eq(camera.fov, 70.0, 0.1)
	camera.fov = 50
	await film(2)
	assert_almost_eq(camera.fov, 60.0, 0.1)
	camera.target = null
	await film(1)
	assert_eq(camera.fov, 50.0)


func test_a_boosted_fov_that_a_script_keeps_writing_stays_in_godots_range(_variant):
	await start({fov = 100, fov_boost = 20, fov_boost_speed = 10})
	velocity = Vector3(0, 0, -20)
	await film(130)
	await film(150, func(i): camera.fov = minf(100.0 + i, 175.0 + i * 0.01))
	await film(60)
	assert_eq(camera.fov, 179.0)
	assert_false(error_log.has_errors())


func test_looking_back_cuts_to_the_front_and_back(_variant):
	await start({look_back_action = &"ui_select"})
	for switch in [
		func(on): camera.look_back = on,
		func(on): Input.action_press("ui_select", float(on)),
	]:
		var shot = (await film(1, func(_i): switch.call(true)))[0]
		assert_almost_eq(shot.origin, Vector3(0, 2.5, -6), 1e-4)
		assert_looks_at(Vector3(0, 0.5, 0))
		assert_almost_eq((await film(1, func(_i): switch.call(false)))[0].origin, BEHIND, 1e-4)
	Input.action_release("ui_select")


func test_a_view_from_nearly_straight_above_does_not_flip(_variant):
	for offset in [Vector3(0, 10, 0.01), Vector3(0, 10, 2), Vector3(0.1, 10, 0)]:
		player.position = Vector3.ZERO
		await start({follow_offset = offset, avoid_walls = offset.z == 2})
		var right = picture().basis.x
		var pictures = []
		for way in [Vector3.BACK, Vector3.RIGHT, Vector3.FORWARD, Vector3.LEFT]:
			velocity = way * 12
			pictures += await film(20)
		velocity = Vector3.ZERO
		assert_lt(largest_turn(pictures), 2.5, str(offset))
		assert_gt(pictures.map(func(shot): return shot.basis.x.dot(right)).min(), 0.9)
		camera.free()


func test_passing_over_the_target_rolls_upright_without_a_flip():
	await start()
	player.rotation.y = PI
	assert_lt(largest_turn(await film(60)), 15.0)
	assert_almost_eq(picture().basis.x, Vector3.LEFT, 1e-3)


func test_each_bad_setting_warns_once_and_the_view_stays_whole():
	for row in [
		["heading", 9],
		["max_turn_speed", -1],
		["max_lag", NAN],
		["ease_axes", Vector3(1, -1, NAN)],
		["up_direction", Vector3.ZERO],
		["fov_boost", INF],
		["look_target", player],
		["look_back_action", &"nothing"],
	]:
		await start({row[0]: row[1]})
		assert_almost_eq((await picture_after(3)).origin, BEHIND, 1e-4, row[0])
		assert_warned_once(["ChaseCamera3D", row[0]])
		camera.free()


func test_a_respawned_vehicle_keeps_its_front():
	get_tree().physics_interpolation = true
	var car = add("VehicleBody3D", {position = Vector3(50, 0, 0), rotation = Vector3(0, PI, 0)})
	add("CollisionShape3D", {shape = BoxShape3D.new()}, car)
	for z in [-1, 1]:
		add("VehicleWheel3D", {position = Vector3(0, 0, z), use_as_steering = z > 0}, car)
	await start({target = car})
	await wait_physics_frames(5)
	car.transform = Transform3D.IDENTITY
	car.reset_physics_interpolation()
	camera.snap()
	for shot in await film(20):
		assert_almost_eq(shot.origin.z, -6.0, 0.1)
