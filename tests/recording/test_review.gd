extends "res://recording/recording_case.gd"
## What a review makes of a changed scene, and of files that are no good.

const Saver = preload("res://recording/saver.gd")

## The suite runs at two frame rates at once.
var scene_path = "res://recording/played_%d.tscn" % OS.get_process_id()


func kinds(result):
	return result.faults.map(func(fault): return fault.kind)


func set_on_camera(settings):
	return edited(
		func(copy):
			for setting in settings:
				copy.get_node("Camera").set(setting, settings[setting])
	)


func test_a_slow_camera_loses_the_hero_and_a_good_one_has_no_fault():
	build("TrackingCamera2D")
	script_of_play = func(_number): player.walk = Vector2(150, 0)
	await play(240)
	assert_eq((await take.review(packed)).faults, [])
	var slow = await take.review(set_on_camera({follow_rate = 0.2, keep_on_screen = false}))
	assert_eq(kinds(slow), ["lost"])
	assert_between(slow.faults[0].time, 0.2, 2.0)
	assert_gt(slow.faults[0].duration, 1.5)


func test_a_camera_that_ignores_walls_has_its_hero_hidden():
	build("OrbitingCamera3D", {pitch = 5, yaw = 20, distance = 6})
	script_of_play = func(_number): player.walk = Vector3.ZERO
	add_box("StaticBody3D", "Screen", Vector3(0, 2, 2), Vector3(8, 4, 0.4))
	await play(120)
	assert_eq((await take.review(packed)).faults, [])
	assert_eq(kinds(await take.review(set_on_camera({avoid_walls = false}))), ["hidden"])


func test_a_camera_of_another_class_shows_what_it_would_have_in_play():
	for pair in [["RoomCamera2D", "LookAheadCamera2D"], ["TrackingCamera3D", "ChaseCamera3D"]]:
		random.seed = 1
		build(pair[0])
		await play(150)
		var first = take
		level.free()
		take = ShotRecording.new()
		drawn.clear()
		random.seed = 1
		build(pair[1], {ground_lock = true})
		await play(150)
		var views = (await first.review(packed)).views
		assert_lt(gap(views[-1], drawn[-1]), 0.1 if is_3d else 2.0, pair[1])
		level.free()


func test_an_edit_wins_over_what_a_script_set_before_the_recording():
	build("TrackingCamera2D")
	script_of_play = func(number): camera.follow_offset.x = 20 * mini(number, 1)
	await play(30, 10)
	var views = (await take.review(set_on_camera({follow_offset = Vector2(50, 0)}))).views
	assert_almost_eq(views[0].x - drawn[0].x, 30.0, 0.01)


func test_the_levels_scripts_build_it_then_stop_and_never_touch_the_saves():
	FileAccess.open(file, FileAccess.WRITE).store_string("40")
	build("TwoTargetCamera2D")
	level.set_script(Saver)
	level.save = file
	await play(60)
	FileAccess.open(file, FileAccess.WRITE).store_string("40")
	await assert_replays()
	assert_eq(FileAccess.get_file_as_string(file), "40")
	DirAccess.remove_absolute(file)


func test_a_renamed_node_is_named_and_still_followed():
	build("TrackingCamera2D")
	await play(60)
	await assert_replays(edited(func(copy): copy.get_node("Hero").name = "Knight"))
	assert_warned_once(["Hero", "Knight"])


func test_a_minute_is_small():
	for kind in ["AimCamera2D", "OrbitingCamera3D"]:
		build(kind)
		script_of_play = func(number):
			var by = Vector2(random.randi_range(-9, 9), random.randi_range(-3, 3))
			send_mouse(Vector2(160 + number % 97, 90 + by.y), by)
		await play(3600)
		take.save(file)
		var began = Time.get_ticks_msec()
		await take.review(packed)
		var size = FileAccess.get_file_as_bytes(file).size()
		note(
			(
				"%s: a minute takes %d kB, and %d ms"
				% [kind, size / 1000, Time.get_ticks_msec() - began]
			)
		)
		assert_lt(size, 250_000)
		level.free()


func test_it_stops_with_a_warning_after_30_minutes():
	build("TrackingCamera2D")
	await play(2)
	take.start(level)
	Engine.physics_ticks_per_second = 1
	frame_limit = 1_000_000
	level.process_mode = PROCESS_MODE_DISABLED
	await wait_physics_frames(1795)
	assert_true(take.is_recording())
	await wait_physics_frames(10)
	Engine.physics_ticks_per_second = 60
	assert_false(take.is_recording())
	assert_warned_once(["30 minutes"])


func test_a_file_that_is_no_good_gets_a_clear_error():
	build("TrackingCamera2D")
	await play(10)
	take.save(file)
	var good = FileAccess.get_file_as_bytes(file)
	var with_number = func(at, number):
		var bytes = good.duplicate()
		bytes.encode_u32(at, number)
		return bytes
	var files = {
		"not a Followcam": "[gd_scene format=3]".to_utf8_buffer(),
		"truncated": good.slice(0, -5),
		"newer": with_number.call(8, 2),
		"256 MB": with_number.call(12, 300_000_000),
		"damaged": with_number.call(40, 12345),
	}
	for words in files:
		FileAccess.open(file, FileAccess.WRITE).store_buffer(files[words])
		assert_null(ShotRecording.open(file), words)
		assert_errored_once(words)


func test_a_recording_can_name_no_scene_outside_the_project():
	build("TrackingCamera2D")
	for path in ["user://level.tscn", "res://../level.tscn", "res://runner/run.gd"]:
		level.scene_file_path = path
		if not level.is_inside_tree():
			await play(2)
		take.start(level)
		await wait_process_frames(2)
		assert_true("not in this project" in (await take.review(null)).error, path)
		assert_errored_once("not in this project")


func test_a_recording_of_the_first_format_still_opens():
	var old = ShotRecording.open("res://released/3/play.shots")
	var result = await old.review(null)
	assert_eq([result.error, result.views.size()], ["", 120])
	assert_almost_eq(result.views[-1], Vector2(253.1038, -18.5909), 0.01)


func test_the_command_prints_faults_and_fails_if_there_is_any():
	for settings in [{}, {follow_rate = 0.2, keep_on_screen = false}]:
		build("TrackingCamera2D", settings)
		level.scene_file_path = scene_path
		script_of_play = func(_number): player.walk = Vector2(150, 0)
		await play(180)
		ResourceSaver.save(packed, scene_path)
		take.save(file)
		var text = _run_review([file], settings.size() / 2)
		assert_eq("lost" in text, not settings.is_empty(), text)
		var lines = _run_review(["--json", file], settings.size() / 2).split("\n", false)
		assert_eq(JSON.parse_string(lines[-1])[0].faults.size(), settings.size() / 2)
		level.free()
	DirAccess.remove_absolute(scene_path)
	_run_review(["user://nothing.shots"], 2)


func _run_review(arguments, expected_code):
	var project = ProjectSettings.globalize_path("res://")
	var command = ["--headless", "--path", project, "-s", "addons/followcam/review.gd", "--"]
	var output = []
	assert_eq(OS.execute(OS.get_executable_path(), command + arguments, output), expected_code)
	return output[0]
