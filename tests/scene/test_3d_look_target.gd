extends "res://support/hero_stage_3d.gd"
## Lock-on, cameras that only watch, and places on screen.

const SCREEN = Vector2(1280, 720)

var enemy


func variants():
	return ["plain", "interpolated"]


func before_each():
	super()
	enemy = add_enemy(Vector3(0, 0, -5))


## His origin is at his feet.
func add_enemy(position):
	var body = add("AnimatableBody3D", {position = position, sync_to_physics = false})
	add("CollisionShape3D", {shape = CapsuleShape3D.new(), position = Vector3.UP}, body)
	return body


func middle_of(body):
	return body.get_global_transform_interpolated() * Vector3.UP


func share_of(point):
	var clip = camera.get_camera_projection()
	var seen = picture().affine_inverse() * point
	var place = clip * Vector4(seen.x, seen.y, seen.z, 1)
	return Vector2(place.x, -place.y) / place.w / 2 + Vector2(0.5, 0.5)


## Counts the frames that lose the hero or the enemy, and those in which the hero hides the enemy.
func duel(frames, each = Callable()):
	var counts = {lost = 0, hidden = 0, turn = 0.0}
	for i in frames:
		var before = picture()
		await film(1, each.bind(i).unbind(1) if each else func(_i): pass)
		var goal = middle_of(camera.look_target)
		var is_ahead = (picture().affine_inverse() * goal).z < 0
		counts.lost += int(
			not (is_in_view(player) and is_ahead and Rect2(0, 0, 1, 1).has_point(share_of(goal)))
		)
		var ray = PhysicsRayQueryParameters3D.create(picture().origin, goal)
		counts.hidden += int(
			level.get_world_3d().direct_space_state.intersect_ray(ray).get("collider") == player
		)
		counts.turn = maxf(counts.turn, turn_between(before.basis, picture().basis))
	return counts


func test_lock_on_through_a_circle_round_the_enemy(_variant):
	for row in [[1.8, 1], [1.8, -1], [5.0, 1], [5.0, -1]]:
		player.position = enemy.position + Vector3(0, 1, row[0])
		await start({look_target = enemy}, "OrbitingCamera3D")
		var circle = func(_i):
			var away = (player.position - enemy.position).slide(Vector3.UP)
			player.walk = away.normalized().cross(Vector3.UP) * 5 * row[1]
			player.walk += away.normalized() * (row[0] - away.length()) * 5
		var counts = await duel(200, circle)
		assert_eq([counts.lost, counts.hidden], [0, 0], str(row))
		assert_lt(counts.turn, 4.0)
		player.walk = Vector3.ZERO
		camera.free()


func test_lock_on_through_a_dash_past_and_a_leap_overhead(_variant):
	player.position.x = 1.2
	await start({look_target = enemy}, "OrbitingCamera3D")
	var dash = await duel(120, func(i): player.walk.z = -20 if i < 33 else 0)
	var leap = func(i):
		var share = minf(i / 60.0, 1.0)
		enemy.position = Vector3(0, 0, -5).lerp(Vector3(2.4, 0, -17), share)
		enemy.position.y = 16 * share * (1 - share)
	for counts in [dash, await duel(150, leap)]:
		note(str(counts))
		assert_eq(counts.lost, 0)
		assert_lt(counts.hidden, 3)
		assert_lt(counts.turn, 9.0)


func test_lock_on_with_the_heros_back_to_a_wall(_variant):
	add_wall(Vector3(0, 4, 6.5), Vector3(60, 8, 1))
	for row in [[4.0, 0.0, 75], [8.0, 0.0, 60], [5.0, 3.0, 60], [2.0, -1.0, 60]]:
		player.position = Vector3(0, 1, 0)
		enemy.position = Vector3(row[1], 0, -row[0])
		await start({look_target = enemy, fov = row[2]}, "OrbitingCamera3D")
		var give_ground = func(_i):
			player.walk.z = 3
			enemy.position.z = player.position.z - row[0]
		var counts = await duel(240, give_ground)
		assert_eq([counts.lost, counts.hidden], [0, 0], str(row))
		assert_lt(counts.turn, 4.0)
		assert_gt(arm().length(), 1.5, str(row))
		player.walk = Vector3.ZERO
		camera.free()


func test_another_enemy_is_turned_to_and_a_release_leaves_the_view(_variant):
	await start({look_target = enemy}, "OrbitingCamera3D")
	camera.look_target = add_enemy(Vector3(3, 0, 9))
	assert_lt((await duel(60)).turn, 9.0)
	assert_eq((await duel(60)).lost, 0)
	var locked = picture()
	camera.look_target = null
	assert_almost_eq((await picture_after(30)).origin, locked.origin, 0.01)
	var motion = InputEventMouseMotion.new()
	motion.relative = Vector2(100, 0)
	motion.button_mask = MOUSE_BUTTON_MASK_RIGHT
	viewport.push_input(motion)
	assert_almost_eq(turn_between(locked.basis, (await picture_after(1)).basis), 15.0, 0.1)


func test_every_other_camera_aims_at_the_middle_of_a_body():
	for kind in ["ChaseCamera3D", "TrackingCamera3D"]:
		await start({look_target = enemy}, kind)
		assert_looks_at(middle_of(enemy))
		camera.free()


func test_with_no_target_it_stays_on_its_parent_and_pans(_variant):
	for kind in CAMERAS_3D + ["BrowseCamera3D"]:
		var mount = add("Node3D", {position = Vector3(4, 0, 0)})
		camera = add(kind, {position = Vector3(0, 5, 3), look_target = enemy}, mount)
		await film(30, func(_i): enemy.position.x -= 0.1)
		await film(150)
		assert_almost_eq(picture().origin, Vector3(4, 5, 3), 1e-4, kind)
		assert_looks_at(middle_of(enemy))
		mount.position.x = 6
		assert_almost_eq((await picture_after(3)).origin, Vector3(6, 5, 3), 1e-4, kind)
		mount.free()


func test_screen_framing_puts_the_subject_in_its_place(_variant):
	var place = Vector2(0.33, 0.4)
	var rows = [[{}, player], [{look_target = enemy}, enemy], [ORTHOGONAL, player]]
	for kind in CAMERAS_3D:
		for row in rows + [[{target = null, look_target = enemy, position = Vector3.ONE}, enemy]]:
			await start(row[0], kind)
			add("ScreenFraming3D", {screen_position = place}, camera)
			assert_lt(largest_turn(await film(130)), 3.0)
			var middle = middle_of(enemy) if row[1] == enemy else player.position
			assert_almost_eq(share_of(middle), place, 1e-3, str([kind, row]))
			assert_almost_eq(picture().basis.x.y, 0.0, 1e-4, "the horizon is level")
			camera.free()


func test_a_dead_zone_holds_the_view_until_the_subject_reaches_its_edge(_variant):
	await start({target = null, look_target = enemy, position = Vector3(0, 1, 5)})
	add("ScreenFraming3D", {dead_zone = Vector2(0.3, 0.3)}, camera)
	await film(120)
	assert_lt(largest_turn(await film(40, func(_i): enemy.position.x += 0.05)), 1e-3)
	await film(100, func(_i): enemy.position.x += 0.05)
	await film(120)
	assert_almost_eq(share_of(middle_of(enemy)).x, 0.65, 1e-3)


func test_rail_offset_keeps_the_camera_behind(_variant):
	var rail = add("Path3D", {curve = Curve3D.new()})
	[Vector3(-30, 3, 4), Vector3(30, 3, 4)].map(rail.curve.add_point)
	await start({rail = rail, rail_offset = -5})
	assert_almost_eq(picture().origin.x, -5.0, 1e-3)
	camera.rail_offset = 2
	assert_lt(largest_step(await film(150)), 0.3)
	assert_almost_eq(picture().origin.x, 2.0, 1e-3)
