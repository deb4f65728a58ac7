extends "res://support/stage_3d.gd"

const LENS = ["fov", "size", "near", "far", "projection", "h_offset", "v_offset"]


func variants():
	return every_camera()


func _straight_line():
	var curve = Curve.new()
	curve.add_point(Vector2.ZERO, 0, 1)
	curve.add_point(Vector2.ONE, 1, 0)
	return curve


func add_plain(properties = {}, parent = level):
	var place = {position = Vector3(20, 4, 0), rotation_degrees = Vector3(-10, 90, 0), fov = 40}
	return add("Camera3D", place.merged(properties, true), parent)


func _values_of(node):
	var names = LENS + ["transform", "top_level", "physics_interpolation_mode"]
	return names.map(func(property): return node.get(property))


func test_a_blend_from_a_plain_camera_and_back_mixes_place_turn_and_lens(variant):
	var plain = add_plain()
	await start({fov = 80, blend_curve = _straight_line()}, variant[0])
	var own = camera.global_transform
	var before = _values_of(plain)
	watch_signals(camera)
	await wait_process_frames(1)
	camera.activate(1.0)
	var pictures = [plain.global_transform] + await film(15)
	assert_true(camera.is_current())
	assert_almost_eq(picture().origin, plain.position.lerp(own.origin, 0.25), 1e-3)
	assert_almost_eq(picture().basis.x, Vector3.FORWARD.rotated(Vector3.UP, -PI / 8), 1e-3)
	assert_almost_eq(camera.fov, 50.0, 1e-3)
	pictures += await film(47)
	assert_eq(camera.fov, 80.0)
	assert_signal_emit_count(camera, "blend_finished", 1)

	camera.deactivate(0.5)
	pictures += await film(15)
	assert_true(plain.is_current())
	assert_almost_eq(picture().origin, _plain_place_halfway(own), 1e-3)
	assert_almost_eq(plain.fov, 60.0, 1e-3)
	pictures += await film(17)
	assert_eq(_values_of(plain), before)
	assert_eq(camera.fov, 80.0)
	assert_lt(largest_step(pictures), 1.3)
	assert_signal_emit_count(camera, "blend_finished", 2)


func _plain_place_halfway(own):
	return own.origin.lerp(Vector3(20, 4, 0), 0.5)


func test_both_ends_of_a_blend_keep_following(variant):
	await start({half_life = 0}, variant[0])
	var other = add(variant[0], {target = player, half_life = 0})
	var plain = add("Camera3D", {transform = camera.global_transform}, player)
	velocity = Vector3(10, 0, 0)
	await film(5)
	var place = on_screen(player)
	for switch in [
		func(): other.activate(0.3),
		func(): plain.make_current(),
		func(): camera.activate(0.3),
	]:
		switch.call()
		for i in 22:
			await film(1)
			assert_almost_eq(on_screen(player), place, 0.1, str(i))


func test_what_the_game_sets_in_a_blend_is_its_own_afterwards(variant):
	var plain = add_plain()
	await start({}, variant[0])
	camera.activate(0.3)
	await film(5)
	camera.fov = 100
	await film(5)
	assert_between(camera.fov, 50, 90)
	await film(10)
	assert_eq(camera.fov, 100.0)
	camera.deactivate(0.3)
	await film(5)
	plain.position.y = 9
	plain.fov = 30
	await film(15)
	assert_eq([plain.position, plain.fov], [Vector3(20, 9, 0), 30.0])


func test_an_interrupted_blend_gives_each_lens_back(variant):
	var plain = add_plain()
	await start({fov = 90}, variant[0])
	var other = add(variant[0], {target = player, fov = 20})
	for switch in [camera.activate, other.activate, other.deactivate, camera.deactivate]:
		switch.call(1.0)
		await film(10)
	other.make_current()
	await film(1)
	assert_eq([plain.fov, camera.fov, other.fov], [40.0, 90.0, 20.0])
	assert_eq(plain.position, Vector3(20, 4, 0))


func test_a_blend_between_perspective_and_orthogonal_does_not_pop():
	var marker = add("Node3D", {position = Vector3(2, 1, -3)})
	await start()
	var flat = {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 14, target = player}
	var other = add("TrackingCamera3D", flat.merged({rotation_degrees = Vector3(-35, 45, 0)}))
	var before = LENS.map(other.get)
	for switch in [other.activate, other.deactivate]:
		await film(1)
		switch.call(1.0)
		var steps = []
		for i in 63:
			var place = on_screen(marker)
			await film(1)
			steps.append(on_screen(marker).distance_to(place))
		assert_lt(steps.max(), 8.0)
	assert_eq(LENS.map(other.get), before)
	assert_eq([camera.fov, camera.projection], [75.0, Camera3D.PROJECTION_PERSPECTIVE])


func test_a_camera_with_no_target_is_a_fixed_shot_to_blend_to(variant):
	await start({}, variant[0])
	var fixed = add(variant[0], {position = Vector3(20, 0, 0), fov = 30})
	var before = _values_of(fixed)
	var pictures = [picture()]
	fixed.activate(0.5)
	assert_lt(largest_step(pictures + await film(33)), 1.3)
	assert_eq(_values_of(fixed), before)
	assert_eq(picture(), fixed.transform)


func test_shake_and_kick_move_the_view_and_leave_nothing_behind(variant):
	await start({shake_distance = 0.5, shake_roll = 5, shake_time = 0.3}, variant[0])
	var rest = picture()
	camera.kick(Vector3(0.4, 0, 0))
	var knocked = (await film(30)).map(func(shot): return shot.origin.x - rest.origin.x)
	assert_almost_eq(knocked.max(), 0.4, 0.02)
	camera.shake(1)
	var shaken = await film(22)
	assert_between(
		shaken.map(func(shot): return shot.origin.distance_to(rest.origin)).max(), 0.1, 0.71
	)
	assert_between(shaken.map(func(shot): return turn_between(shot.basis, rest.basis)).max(), 1, 5)
	assert_true(picture().is_equal_approx(rest))


func test_a_tremor_is_felt_near_the_camera_or_its_target_and_not_beyond(variant):
	await start({shake_time = 0.1}, variant[0])
	var rest = picture().origin
	for row in [[rest, true], [Vector3.ZERO, true], [Vector3(3.1, 0, 0), false]]:
		var source = add("TremorSource3D", {position = row[0], radius = 3, amount = 1})
		source.trigger()
		source.free()
		assert_eq(largest_step(await film(10)) > 0.001, row[1], str(row))


func test_a_tremor_on_screen_is_felt_in_a_wide_view():
	await start({projection = Camera3D.PROJECTION_ORTHOGONAL, size = 80}, "TrackingCamera3D")
	var source = add("TremorSource3D", {position = Vector3(60, 0, 0)})
	assert_true(is_in_view(source))
	source.trigger()
	assert_gt(largest_step(await film(10)), 0.1)


func test_a_shake_goes_to_the_view_whichever_camera_has_it(variant):
	await start({}, variant[0])
	add_plain().make_current()
	await film(2)
	camera.shake(1)
	assert_gt(largest_step(await film(5)), 0.02)


func test_a_tremor_shakes_a_plain_camera_that_the_game_goes_on_turning():
	player.rotation.y = 1.0
	var plain = add_plain({position = Vector3.UP, rotation = Vector3.ZERO}, player)
	var source = add("TremorSource3D", {continuous = true})
	assert_gt(largest_step(await film(10, func(_i): plain.rotation.x += 0.01)), 0.005)
	source.free()
	await film(50)
	assert_eq(plain.position, Vector3.UP)
	assert_almost_eq(plain.rotation, Vector3(0.1, 0, 0), 1e-6)


func test_the_picture_is_final_at_view_updated(variant):
	await start({}, variant[0])
	var seen = []
	camera.view_updated.connect(func(): seen.append(picture()))
	velocity = Vector3(5, 0, 0)
	camera.shake(1)
	assert_eq(await film(10), seen)


func test_a_new_target_and_activate_while_paused_blends_there(variant):
	await start({}, variant[0])
	var rest = picture().origin
	await wait_process_frames(1)
	get_tree().paused = true
	camera.target = add("Node3D", {position = Vector3(10, 0, 0)})
	camera.activate(0.3)
	assert_lt(largest_step([Transform3D(Basis(), rest)] + await film(21)), 1.0)
	assert_almost_eq(picture().origin, rest + Vector3(10, 0, 0), 1e-3)


func test_a_save_or_a_copy_in_mid_blend_has_the_games_own_values(variant):
	add_plain()
	await start({fov = 80, rotation_degrees = Vector3(-30, 20, 0)}, variant[0])
	var own = camera.global_transform
	camera.activate(1.0)
	camera.shake(1)
	await film(20)
	var saved = PackedScene.new()
	saved.pack(camera)
	for copy in [camera.duplicate(), saved.instantiate()]:
		assert_eq([copy.fov, copy.top_level], [80.0, false])
		assert_eq(copy.physics_interpolation_mode, PHYSICS_INTERPOLATION_MODE_INHERIT)
		assert_true(copy.transform.is_equal_approx(own), str(copy.transform))
		copy.free()


func test_a_plain_camera_that_is_saved_in_mid_blend_gets_its_own_values_back(variant):
	var plain = add_plain()
	await start({fov = 80}, variant[0])
	var own = _values_of(plain)
	camera.activate(0)
	await film(2)
	camera.deactivate(0.5)
	await film(10)
	assert_gt(plain.fov, 50.0)
	var saved = PackedScene.new()
	saved.pack(plain)
	ResourceSaver.save(saved, "user://plain_camera.tscn")
	var loaded = ResourceLoader.load(
		"user://plain_camera.tscn", "", ResourceLoader.CACHE_MODE_IGNORE
	)
	var copies = [plain.duplicate(), loaded.instantiate()]
	await film(25)
	assert_eq(plain.get_meta_list(), [])
	for copy in copies:
		copy.position.y = 9
		level.add_child(copy)
		copy.make_current()
		await film(1)
		assert_almost_eq(copy.position, Vector3(20, 9, 0), 1e-5)
		assert_almost_eq((await picture_after(1)).origin, copy.position, 1e-5)
		assert_true(picture().basis.is_equal_approx(plain.basis))
		assert_eq(_values_of(copy).slice(0, LENS.size()), own.slice(0, LENS.size()))
		assert_eq(copy.physics_interpolation_mode, PHYSICS_INTERPOLATION_MODE_INHERIT)
		assert_eq(copy.get_meta_list(), [])


func test_reparenting_in_mid_blend_still_finishes_it(variant):
	add_plain()
	await start({rotation_degrees = Vector3(-30, 20, 0)}, variant[0])
	var own = camera.global_transform
	watch_signals(camera)
	camera.activate(0.3)
	await film(8)
	camera.reparent(add("Node3D", {rotation = Vector3(0, 2, 0)}))
	assert_true((await picture_after(14)).is_equal_approx(own))
	assert_signal_emit_count(camera, "blend_finished", 1)


func test_a_shift_of_the_origin_carries_a_blend_along_and_leaves_2d_alone(variant):
	var sprite = add("Node2D", {}, viewport)
	add("TrackingCamera2D", {target = sprite}, viewport)
	await start({}, variant[0])
	var canvas = viewport.canvas_transform
	var other = add(variant[0], {target = add("Node3D", {position = Vector3(6, 0, 0)})})
	other.activate(0.5)
	camera.free()
	camera = other
	var pictures = await film(15)
	await wait_physics_frames(1)
	camera.target.position.x += 100
	camera.shift_origin(Vector3(100, 0, 0))
	pictures += (await film(5)).map(func(shot): return shot.translated(Vector3(-100, 0, 0)))
	assert_lt(largest_step(pictures), 0.31)
	assert_eq(viewport.canvas_transform, canvas)
