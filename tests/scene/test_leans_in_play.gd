extends "res://support/play_case.gd"
## Leans do what they say, on a hero that really runs and jumps.


func before_each():
	add_block(Rect2(-9000, 0, 18000, 20))
	await place(Vector2.ZERO)


func test_any_easing_leaves_most_of_the_lead(_variant):
	for size in [SMALL, LARGE]:
		viewport.size = size
		for properties in [
			{},
			{position_smoothing_speed = 0.5},
			{position_smoothing_speed = 8},
			{mode = 0, follow_rate = 1},
			{mode = TrackingCamera2D.MODE_DEAD_ZONE},
			{mode = TrackingCamera2D.MODE_SMOOTH_DEAD_ZONE},
		]:
			await start("TrackingCamera2D", properties)
			add("LookAheadLean2D", {}, camera)
			for way in [1, -1]:
				player.walk.x = RUN * way
				var shares = await record(func(): return lead().x * way / (size.y / 4.0), 110)
				assert_gt(shares.slice(85).min(), 0.7, str(properties))
				assert_lt(shares.max(), 1.001, str(properties))
			note("%s %s: a lead of %.0f px" % [size, properties, -lead().x])
			await place(Vector2.ZERO)
			camera.free()


func test_a_jump_gets_no_vertical_lead(_variant):
	viewport.size = LARGE
	for properties in [{}, {hold_lead = true}]:
		await start("LookAheadCamera2D", properties)
		for speed in [0.0, RUN]:
			player.walk.x = speed
			player.velocity.y = JUMP
			var leads = await record(func(): return absf(lead().y), 70)
			assert_lt(leads.max(), 0.01)
		assert_gt(lead().x, 155.0)
		await place(Vector2.ZERO)
		camera.free()


func test_a_rigid_body_gets_next_to_none_for_its_first_jump_and_then_none(_variant):
	player.free()
	player = add("RigidBody2D", {position = Vector2(0, -4), lock_rotation = true})
	add("CollisionShape2D", {shape = CircleShape2D.new()}, player).shape.radius = 4
	var drawn = add(Drawn.new(), {}, player)
	for properties in [{}, {hold_lead = true}]:
		await wait_physics_frames(30)
		await start("LookAheadCamera2D", properties)
		for most in [6.0, 1.0]:
			player.apply_central_impulse(Vector2(0, JUMP))
			var leads = []
			for i in 150:
				await camera.view_updated
				leads.append(absf(centre().y - drawn.position().y))
			assert_lt(leads.max(), most, str(properties))
			assert_lt(leads[-1], 0.1)
		await wait_physics_frames(1)
		camera.free()


func test_a_jump_that_holds_its_speed_at_first_gets_none_once_he_is_known_to_jump(_variant):
	await start("LookAheadCamera2D")
	player.velocity.y = JUMP
	await wait_physics_frames(70)
	for tick in 60:
		if tick < 12:
			player.velocity.y = -150
		await wait_physics_frames(1)
		assert_almost_eq(lead().y, 0.0, 0.01)


func test_a_top_down_hero_who_walks_up_from_a_wall_keeps_his_lead(_variant):
	player.gravity = 0
	for mode in [CharacterBody2D.MOTION_MODE_GROUNDED, CharacterBody2D.MOTION_MODE_FLOATING]:
		player.motion_mode = mode
		await place(Vector2(0, -2))
		player.walk.y = RUN
		await wait_physics_frames(5)
		assert_eq(player.is_on_floor(), mode == CharacterBody2D.MOTION_MODE_GROUNDED)
		await start("LookAheadCamera2D")
		player.walk.y = -RUN
		await trace(60)
		assert_almost_eq(lead().y, -43.5, 0.3)
		camera.free()


func test_an_aim_lean_eases_itself_unless_its_rate_is_0(_variant):
	viewport.size = LARGE
	for row in [
		["LookAheadCamera2D", {}, 8.9],
		["TrackingCamera2D", {mode = 0}, 8.9],
		["TrackingCamera2D", {ease_axes = Vector2(0, 1)}, 8.9],
		["TrackingCamera2D", {mode = 0, lean_rate = 0}, 162.0],
		["AimCamera2D", {follow_rate = 0}, 162.0],
	]:
		await start(row[0], row[1])
		var aim = camera if camera is AimCamera2D else add("AimLean2D", {}, camera)
		aim.use_mouse = false
		await wait_physics_frames(2)
		aim.aim_vector = Vector2.RIGHT
		assert_almost_eq((await centre_after(1)).x, row[2], 0.1, str(row))
		assert_almost_eq((await centre_after(90)).x, 162.0, 0.01, str(row))
		camera.free()


func test_a_lean_eases_when_it_is_disabled_enabled_or_freed(_variant):
	add("PoiMarker2D", {position = Vector2(30, 0)}, player)
	move_mouse(Vector2(260, 90))
	player.walk.x = 90
	for kind in ["LookAheadLean2D", "AimLean2D", "PoiLean2D"]:
		await start_locked()
		var lean = add(kind, {}, camera)
		var leads = [lead()]
		for change in [{}, {enabled = false}, {enabled = true}]:
			lean.enabled = change.get("enabled", true)
			leads += await record(lead, 90)
			assert_eq(leads[-1].x > 17.0, lean.enabled, kind)
		lean.free()
		leads += await record(lead, 90)
		assert_almost_eq(leads[-1].x, 0.0, 0.01, kind)
		assert_lt(largest_step(leads), 5.7, kind)
		camera.free()


func test_a_follow_rate_that_is_set_wins_over_godots_smoothing(_variant):
	for row in [
		["TrackingCamera2D", {follow_rate = 10}, 1 - exp(-10.0 / 60)],
		["AimCamera2D", {position_smoothing_enabled = true, follow_rate = 10}, 1 - exp(-10.0 / 60)],
		["AimCamera2D", {position_smoothing_enabled = true}, 5.0 / 60],
		["TrackingCamera2D", {ease_axes = Vector2(2, 2)}, 5.2 / 60],
	]:
		await place(Vector2.ZERO)
		await start(row[0], row[1].merged({use_mouse = false} if "Aim" in row[0] else {}))
		player.position.x = 100
		assert_almost_eq((await centre_after(1)).x, 100 * row[2], 0.01, str(row))
		camera.free()


func test_a_group_that_lists_a_child_of_its_camera_warns_and_does_not_drift(_variant):
	for setting in ["second", "targets"]:
		await start("TwoTargetCamera2D" if setting == "second" else "TrackingCamera2D")
		var child = add("Node2D", {position = Vector2(58, 0)}, camera)
		if setting == "second":
			camera.second = child
		else:
			add("GroupFraming2D", {targets = [child, camera]}, camera)
		assert_almost_eq(await centre_after(120), player.position, 0.01)
		assert_warned_once([setting, "children"])
		camera.free()
