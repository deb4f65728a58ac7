extends "res://support/stage_3d.gd"


func variants():
	return every_camera()


func add_rail(points, properties = {}):
	var path = add("Path3D", properties.merged({curve = Curve3D.new()}))
	for point in points:
		path.curve.add_point(point)
	return path


func test_a_lead_shows_the_way_ahead_and_eases_back(variant):
	await start({half_life = 0}, variant[0])
	var rest = picture().origin
	var lean = add("LookAheadLean3D", {lead_rate = 10}, camera)
	velocity = Vector3(5, 3, 0)
	await film(50)
	var lead = picture().origin - player.get_global_transform_interpolated().origin - rest
	assert_almost_eq(lead, Vector3(2, 0, 0), 0.01)
	lean.lead_distance = 500
	await film(30)
	assert_true(is_in_view(player))
	lean.lead_distance = 2
	await film(60)
	velocity = Vector3.ZERO
	lean.free()
	assert_lt(largest_step(await film(50)), 0.35)
	assert_almost_eq(picture().origin, player.position + rest, 0.01)


func test_a_target_that_moves_in_steps_gets_its_lead_and_a_new_one_gets_none():
	await start({half_life = 0}, "TrackingCamera3D")
	add("LookAheadLean3D", {hold_lead = true, lead_time = 0.25, lead_rate = 10}, camera)
	camera.target = add("Node3D", {position = Vector3(-9, 0, 0)})
	player.free()
	player = camera.target
	assert_almost_eq((await picture_after(10)).origin.x, -9.0, 1e-4)
	await film(60, func(i): player.position.x += 0.2 if i % 3 == 0 else 0.0)
	assert_almost_eq(picture().origin.x - player.position.x, 1.0, 0.1)
	camera.target = add("Node3D", {position = Vector3(3, 0, 0)})
	assert_almost_eq((await picture_after(70)).origin.x, 3.0, 0.01, "the held lead is let go")


func test_a_group_is_backed_off_from_until_all_fit(variant):
	for lens in [{}, {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 5}]:
		await start(lens, variant[0])
		var rest = picture().origin
		var group = add("GroupFraming3D", {zoom_rate = 10}, camera)
		var members = [Vector3(30, 0, 0), Vector3(-8, 9, -5), Vector3(0, 0, 25)].map(
			func(place): return add("Node3D", {position = place})
		)
		members.map(group.add_target)
		await film(70)
		assert_true((members + [player]).all(is_in_view), str(lens))
		var tightest = viewport.get_visible_rect().grow(-120)
		assert_false(members.all(func(it): return tightest.has_point(on_screen(it))), str(lens))
		members.pop_back().free()
		members.map(group.remove_target)
		assert_almost_eq((await picture_after(100)).origin, rest, 0.05)
		assert_almost_eq(camera.size, lens.get("size", 1.0), 0.001)
		camera.free()


func test_a_level_that_starts_with_two_groups_has_all_in_its_first_frame(variant):
	add_camera(variant[0], {})
	var members = [add("Node3D", {position = Vector3(40, 0, 0)}), add("Node3D")]
	members[1].position = Vector3(-10, 0, 10)
	for member in members:
		add("GroupFraming3D", {targets = [member]}, camera)
	var first = await picture_after(1)
	assert_true(members.all(is_in_view))
	assert_almost_eq((await picture_after(20)).origin, first.origin, 1e-3)


func test_a_member_beyond_the_drop_distance_is_left_out():
	await start({}, "TrackingCamera3D")
	var stray = add("Node3D", {position = Vector3(21, 0, 0)})
	add("GroupFraming3D", {targets = [stray], drop_distance = 20, zoom_rate = 0}, camera)
	camera.half_life = 0
	for row in [[21, 0.0], [18, 0.0], [16, 8.0], [19, 9.5]]:
		stray.position.x = row[0]
		assert_almost_eq((await picture_after(2)).origin.x, row[1], 1e-4)


func test_a_lean_in_the_wrong_place_says_so():
	add("GroupFraming3D")
	assert_warned_once(["GroupFraming3D", "TrackingCamera3D"])


func test_the_camera_rides_a_rail_and_looks_at_the_target(variant):
	var flipped = {position = Vector3(0, 3, 8), scale = Vector3(-2, 1, 1)}
	var rail = add_rail([Vector3(10, 0, 0), Vector3(-10, 0, 0)], flipped)
	await start({rail = rail, half_life = 0}, variant[0])
	for x in [5, 50]:
		player.position.x = x
		assert_almost_eq((await picture_after(3)).origin, Vector3(mini(x, 20), 3, 8), 1e-3)
		assert_almost_eq(camera.rail_progress, mini(x, 20) + 20.0, 1e-3)
		assert_almost_eq(on_screen(player).x, 640.0, 0.01)
	rail.curve.set_point_position(1, Vector3(-11, 0, 0))
	rail.position.y = 4
	assert_almost_eq((await picture_after(20)).origin, Vector3(22, 4, 8), 1e-3)
	var last = picture()
	rail.free()
	assert_lt(largest_step([last] + await film(40)), 1.5)
	assert_almost_eq(picture().origin.x, 50.0, 1e-3)


func test_a_camera_on_a_rail_locks_on_too():
	var enemy = add("Node3D", {position = Vector3(3, 0, -4)})
	await start({rail = add_rail([Vector3(-9, 2, 5), Vector3(9, 2, 5)]), look_target = enemy})
	assert_almost_eq(picture().origin, Vector3(0, 2, 5), 1e-3)
	assert_looks_at(enemy.position)


func test_a_rail_can_be_run_along_and_scrubbed(variant):
	await start({rail = add_rail([Vector3(0, 2, 5), Vector3(5, 2, 5)])}, variant[0])
	watch_signals(camera)
	camera.rail_speed = 10
	await film(45)
	assert_signal_emit_count(camera, "rail_finished", 1)
	camera.rail_speed = 0
	await film(10, func(i): camera.rail_progress = 4.0 - i / 3.0)
	assert_almost_eq((await picture_after(1)).origin, Vector3(1, 2, 5), 1e-3)


func test_with_no_target_a_rail_is_a_dolly_that_keeps_the_games_rotation(variant):
	var rail = add_rail([Vector3(0, 2, 5), Vector3(10, 2, 5)])
	var settings = {
		target = null, rail = rail, rail_progress = 2, rotation_degrees = Vector3.UP * 30
	}
	await start(settings, variant[0])
	var turned = func(degrees): return Basis(Vector3.UP, deg_to_rad(degrees))
	assert_true(picture().is_equal_approx(Transform3D(turned.call(30), Vector3(2, 2, 5))))
	watch_signals(camera)
	camera.rail_speed = 12
	var pictures = await film(20)
	camera.reparent(add("Node3D", {position = Vector3.ONE}))
	camera.rotation_degrees.y = 70
	pictures += await film(30)
	assert_lt(largest_step(pictures), 0.41)
	assert_true(picture().is_equal_approx(Transform3D(turned.call(70), Vector3(10, 2, 5))))
	assert_signal_emit_count(camera, "rail_finished", 1)
	camera.rail_speed = 0
	create_tween().tween_property(camera, "rail_progress", 4.0, 0.5)
	await film(10)
	for i in 25:
		await wait_process_frames(1)
		assert_almost_eq(picture().origin.x, camera.rail_progress, 1e-4)
	assert_almost_eq(camera.rail_progress, 4.0, 1e-4)
	camera.rail = null
	await film(2)
	assert_false(camera.top_level)


func test_a_rail_runs_on_when_the_target_is_lost_and_slides_to_the_next(variant):
	var rail = add_rail([Vector3(-20, 2, 5), Vector3(20, 2, 5)])
	await start(
		{rail = rail, rail_progress = 20, rail_speed = 6, teleport_distance = 5}, variant[0]
	)
	watch_signals(camera)
	await film(10)
	player.free()
	var pictures = (await film(32)).slice(2)
	assert_signal_emit_count(camera, "target_lost", 1)
	assert_almost_eq(pictures[-1].origin - pictures[0].origin, Vector3(2.9, 0, 0), 1e-3)
	assert_lt(largest_turn(pictures), 1e-3)
	player = add("Node3D", {position = Vector3(15, 0, 0)})
	camera.target = player
	camera.rail_speed = 0
	pictures = [picture()] + await film(45)
	assert_lt(largest_step(pictures), 0.7)
	assert_lt(largest_turn(pictures), 4.0)
	assert_almost_eq(picture().origin, Vector3(15, 2, 5), 1e-3)
	assert_almost_eq(on_screen(player).x, 640.0, 0.01)


func test_a_scrolling_rail_keeps_its_pace_when_a_target_arrives(variant):
	var rail = add_rail([Vector3(-20, 2, 5), Vector3(20, 2, 5)])
	await start({target = null, rail = rail, rail_progress = 15, rail_speed = 6}, variant[0])
	var pictures = await film(50, func(i): camera.target = player if i >= 5 else null)
	for i in range(2, 50):
		assert_almost_eq(
			pictures[i].origin - pictures[i - 1].origin, Vector3(0.1, 0, 0), 1e-3, str(i)
		)
	assert_true(is_in_view(player))


func test_a_rail_of_no_length_warns_once():
	await start({rail = add_rail([Vector3.ONE])})
	assert_almost_eq((await picture_after(3)).origin, Vector3(0, 2.5, 6), 1e-4)
	assert_warned_once(["ChaseCamera3D", "rail", "no length"])


func test_the_picture_carries_on_when_the_origin_shifts(variant):
	await start({teleport_distance = 20}, variant[0])
	add("LookAheadLean3D", {lead_rate = 20}, camera)
	velocity = Vector3(10, 0, 0)
	await film(130)
	var place = on_screen(player)
	var shift = func():
		player.position.x -= 100
		camera.shift_origin(Vector3(-100, 0, 0))
	# Before the target's move in a tick, after it, and in a frame.
	for moment in [get_tree().physics_frame, null, get_tree().process_frame]:
		await (moment if moment else add(Ticker.new()).ticked)
		shift.call()
		for i in 4:
			await wait_process_frames(1)
			assert_almost_eq(on_screen(player), place, 0.1, str(moment, i))


class Ticker:
	extends Node
	signal ticked

	func _physics_process(_delta):
		ticked.emit()
