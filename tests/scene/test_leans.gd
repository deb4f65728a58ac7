extends "res://support/stage.gd"

const Scripted = preload("res://support/scripted_lean.gd")

var friend


func before_each():
	friend = add_mover(Vector2(70, 20))
	friend.add_to_group("camera_poi")
	move_mouse(Vector2(100, 30))


func after_each():
	ProjectSettings.set_setting("followcam/accessibility/motion_scale", 1.0)


func walk():
	player.position = Vector2.ZERO
	camera.snap()
	await wait_physics_frames(2)
	var views = []
	for velocity in [Vector2(90, 0), Vector2(-20, 70), Vector2.ZERO]:
		player.velocity = velocity
		for i in 40:
			await wait_physics_frames(1)
			views.append(view())
	camera.free()
	return views


func assert_same_path(got, expected, text = ""):
	for i in expected.size():
		assert_almost_eq(got[i].position, expected[i].position, 0.001, text)
		assert_almost_eq(got[i].size, expected[i].size, 0.001, text)


func test_each_lean_traces_the_path_of_its_named_camera(_variant):
	for row in [
		["LookAheadCamera2D", {}, "LookAheadLean2D", {}],
		["PoiCamera2D", {}, "PoiLean2D", {}],
		["AimCamera2D", {}, "AimLean2D", {}],
		["TwoTargetCamera2D", {second = friend}, "GroupFraming2D", {targets = [friend]}],
	]:
		await start(row[0], row[1])
		var follow_rate = camera.follow_rate
		var named = await walk()
		await start_locked({follow_rate = follow_rate})
		add(row[2], row[3], camera)
		assert_same_path(await walk(), named, row[2])


func test_the_order_of_leans_does_not_matter(_variant):
	var kinds = ["LookAheadLean2D", "PoiLean2D", "AimLean2D", "GroupFraming2D"]
	var paths = []
	for i in 2:
		await start("TrackingCamera2D")
		for kind in kinds:
			add(kind, {targets = [friend]} if kind == "GroupFraming2D" else {}, camera)
		paths.append(await walk())
		kinds.reverse()
	assert_same_path(paths[0], paths[1])


func test_leans_together_never_push_the_target_off_screen(_variant):
	await start("AimCamera2D")
	move_mouse(Vector2(128, 64))
	add("LookAheadLean2D", {lead_distance = 50}, camera)
	add(Scripted.new(), {answer = Vector2(40, 0)}, camera)
	for velocity in [60, -60, 0]:
		player.velocity.x = velocity
		for i in 90:
			await wait_physics_frames(1)
			assert_on_screen(player)
	assert_almost_eq(on_screen(player).x, 6.4, 0.1)


func test_a_lean_never_shows_the_next_room_early(_variant):
	player.position = Vector2(100, 64)
	await start("RoomCamera2D", {room_size = Vector2(256, 128)})
	add("LookAheadLean2D", {lead_distance = 55}, camera)
	player.velocity.x = 60
	for i in 150:
		await wait_physics_frames(1)
		assert_view_inside(Rect2(0, 0, 256, 128))


func test_a_disabled_or_freed_lean_adds_nothing(_variant):
	await start_locked({lean_rate = 0})
	var lean = add("AimLean2D", {}, camera)
	assert_almost_eq((await centre_after(1)).x, 16.2, 0.001)
	lean.enabled = false
	assert_eq(await centre_after(1), Vector2.ZERO)
	lean.enabled = true
	await trace(1)
	lean.free()
	assert_eq(await centre_after(1), Vector2.ZERO)


func test_a_script_supplies_a_lean_once_a_tick(_variant):
	await start_locked({lean_rate = 0})
	var lean = add(Scripted.new(), {answer = Vector2(10, -5)}, camera)
	add("CustomLean2D", {}, camera)
	await wait_physics_frames(60)
	assert_eq(centre(), Vector2(10, -5))
	assert_almost_eq(lean.seconds, 1.0, 1e-6)


func test_a_script_lean_that_returns_nonsense_counts_as_zero():
	await start_locked()
	for answer in [Vector2(NAN, 0), "left", null, Vector3.ONE]:
		var lean = add(Scripted.new(), {answer = answer}, camera)
		assert_eq(await centre_after(5), Vector2.ZERO)
		assert_warned_once(["_get_lean", "Vector2"])
		lean.free()


func test_a_script_lean_may_call_back_into_its_camera():
	await start_locked()
	var lean = add(Scripted.new(), {answer = Vector2(10, 0)}, camera)
	lean.action = func():
		camera.follow_offset = Vector2(0, 3)
		camera.snap()
	assert_eq(await centre_after(5), Vector2(10, 3))


func test_a_misplaced_lean_says_where_it_belongs():
	add("LookAheadLean2D")
	assert_warned_once(["LookAheadLean2D", "child of a Followcam 2D camera"])


func test_the_motion_scale_calms_leans_in_play():
	await start("AimCamera2D", {follow_rate = 0})
	for motion_scale in [0.5, 0.0]:
		ProjectSettings.set_setting("followcam/accessibility/motion_scale", motion_scale)
		assert_almost_eq((await centre_after(2)).x, 16.2 * motion_scale, 0.001)


func test_a_marker_counts_once_however_many_leans_there_are(_variant):
	add("PoiMarker2D", {position = Vector2(-20, 0)})
	await start("PoiCamera2D", {follow_rate = 0})
	add("PoiLean2D", {group = &"treasure"}, camera)
	assert_almost_eq(await centre_after(1), Vector2(-12, 0), 0.001)


func test_a_marker_that_moves_is_read_on_time_and_heard_again_after_a_rest():
	var marker = add("PoiMarker2D", {position = Vector2(-20, 0)}, player)
	await start("PoiCamera2D", {follow_rate = 0, group = &""})
	player.velocity.x = 600
	assert_almost_eq((await centre_after(5)).x, player.position.x - 12, 0.001)
	player.velocity.x = 0
	await wait_physics_frames(300)
	marker.position.x = 10
	assert_almost_eq((await centre_after(2)).x, player.position.x + 6, 0.001)


func test_lean_rate_eases_leans_on_a_locked_camera(_variant):
	await start_locked({lean_rate = 6})
	add(Scripted.new(), {answer = Vector2(0, 40)}, camera)
	player.velocity.x = 60
	var centres = await trace(120)
	assert_lt(largest_step([Vector2.ZERO] + centres), 4.0)
	assert_almost_eq(on_screen(player), Vector2(64, 24), 0.001)
