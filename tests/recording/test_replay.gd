extends "res://recording/recording_case.gd"
## With nothing changed, a review gives the views that were drawn.

const Catalog = preload("res://support/catalog.gd")


func variants():
	var cameras = Catalog.classes().filter(func(kind): return "Camera" in kind)
	return range(cameras.size()).map(
		func(i): return [cameras[i], ["plain", "interpolated"][(i + _is_fast()) % 2]]
	)


func _is_fast():
	return int("--fps=144" in OS.get_cmdline_user_args())


func _tween():
	return create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)


func _steer(number):
	var at = Vector2(160, 90) + Vector2.from_angle(number / 20.0) * 60
	send_mouse(at, Vector2(random.randi_range(-4, 9), random.randi_range(-3, 3)))
	if number in [100, 130]:
		send_button(MOUSE_BUTTON_LEFT, at, number == 100)
	if number % 70 == 0:
		send_button(MOUSE_BUTTON_WHEEL_UP, at)
	if number in [150, 190]:
		(Input.action_press if number == 150 else Input.action_release).call("ui_right")


func test_a_play_with_input_and_uneven_frames(variant):
	build(variant[0], {ground_lock = true})
	add("LookAheadLean" + variant[0].right(2), {name = "Lead"}, camera)
	add(load("res://recording/wobble%s.gd" % ("_3d" if is_3d else "")).new(), {}, camera)
	script_of_play = func(number):
		Engine.time_scale = random.randf_range(0.4, 1.8)
		_steer(number)
	await play(300)
	assert_eq(take.save(file), OK)
	take = ShotRecording.open(file)
	await assert_replays()
	assert_gt(gap(drawn[0], drawn[-1]), 1.0, "the view has moved")


func test_calls_cutscenes_pauses_and_changes_by_scripts(variant):
	build(variant[0])
	var space = variant[0].right(2)
	var friend = level.get_node("Friend")
	var other = add("TrackingCamera" + space, {name = "Other", target = friend})
	var plain = add("Camera" + space, {name = "Plain", position = vector(40, -30)})
	if not is_3d:
		plain.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	var group = add("GroupFraming" + space, {name = "Group"}, camera)
	var zone = add("ShotZone" + space, {name = "Zone", zoom = 1.5, position = vector(-60, -60)})
	var tremor = add("TremorSource" + space, {name = "Tremor"})
	var lens = ["fov", 50.0] if is_3d else ["zoom", Vector2(2, 2)]
	var events = {
		20: camera.shake.bind(0.7),
		40: camera.kick.bind(vector(10, 5)),
		50: func(): create_tween().tween_property(camera, lens[0], lens[1], 0.4),
		90: other.activate.bind(0.5),
		100: func(): _tween().tween_property(friend, "position", vector(-50, -60), 0.5),
		130: other.deactivate.bind(0.3),
		160: get_tree().set.bind("paused", true),
		170: get_tree().set.bind("paused", false),
		180: group.add_target.bind(friend),
		200: zone.set.bind("zoom", 0.7),
		210: tremor.trigger,
		220: camera.set_rail_speed.bind(0.0),
		230: plain.make_current,
		240: camera.activate.bind(0.4),
		270: func(): player.position = vector(300, -30),
		271: camera.snap,
		280: camera.set.bind("base_" + lens[0], lens[1] * 0.8),
		290: func(): camera.reparent(player),
		300: friend.queue_free,
	}
	script_of_play = func(number): events.get(number, func(): pass).call()
	await play(340)
	await assert_replays()


func test_a_recording_that_starts_in_the_middle_of_play(variant):
	build(variant[0])
	# This walk meets a wall while the wheel's zoom is still easing.
	random.seed = 19
	script_of_play = func(number):
		_steer(number)
		if number == 30:
			camera.shake(1.0)
			camera.set("base_fov" if is_3d else "base_zoom", 50.0 if is_3d else Vector2(1.5, 1.5))
	await play(120, 45)
	await assert_replays()


func test_a_recording_that_starts_while_a_flick_glides():
	build("BrowseCamera2D", {target = null})
	script_of_play = func(number):
		var event = InputEventScreenTouch.new() if number in [5, 15] else InputEventScreenDrag.new()
		event.position = Vector2(40 + 10 * number, 90)
		if number in [5, 15]:
			event.pressed = number == 5
		else:
			event.relative = Vector2(10, 0)
		if number >= 5 and number <= 15:
			get_viewport().push_input(event, true)
	await play(60, 18)
	await assert_replays()
	assert_gt(drawn[0].length(), 90.0, "the finger has moved the view")


func test_a_hero_who_is_freed_and_made_again(variant):
	build(variant[0])
	script_of_play = func(number):
		if number == 50:
			player.queue_free()
		elif number == 70:
			player = add((Hero3D if is_3d else Hero2D).new(), {position = vector(30, -30)})
			camera.target = player
	await play(160)
	await assert_replays()


func test_a_hero_who_leaves_his_parents_transform_or_hides_a_point_of_interest():
	build("PoiCamera2D")
	var lift = add("Node2D", {name = "Lift"})
	var rider = add("Node2D", {name = "Rider"}, lift)
	var lamp = add("Node2D", {name = "Lamp", position = Vector2(30, -20)}, rider)
	lamp.add_to_group("camera_poi", true)
	add("PoiMarker2D", {name = "Marker", position = Vector2(-20, -30)}, rider)
	camera.target = rider
	var events = {
		21: rider.set.bind("top_level", true),
		23: lift.set.bind("position", Vector2(40, 0)),
		43: rider.set.bind("top_level", false),
		61: lift.hide,
		83: lift.show,
	}
	script_of_play = func(number): events.get(number, func(): pass).call()
	await play(120)
	await assert_replays()
	assert_gt(gap(drawn[0], drawn[-1]), 20.0, "the view has moved")


func test_a_motion_scale_that_is_set_before_or_during_a_recording():
	const SETTING = "followcam/accessibility/motion_scale"
	build("LookAheadCamera2D")
	script_of_play = func(number):
		if number in [5, 70]:
			ProjectSettings.set_setting(SETTING, 0.5 if number == 5 else 0.1)
	await play(100, 20)
	ProjectSettings.set_setting(SETTING, 1.0)
	await assert_replays()


func test_walls_that_move_open_and_vanish():
	build("OrbitingCamera3D", {pitch = 5})
	var door = add_box("AnimatableBody3D", "Door", Vector3(-8, 2, 2), Vector3(6, 4, 0.4))
	var hatch = add_box("StaticBody3D", "Hatch", Vector3(0, 2, 1.2), Vector3(6, 4, 0.2))
	script_of_play = func(number):
		player.walk = Vector3.ZERO
		door.position.x += 0.06
		if number == 40:
			hatch.get_child(0).disabled = true
		elif number == 200:
			door.position.y = 30
		elif number == 210:
			level.get_node("Wall4").queue_free()
	await play(280)
	await assert_replays()
	assert_lt(drawn[drawn.size() / 2].origin.z, 3.0, "the door brought the camera in")


func test_every_setting_that_a_script_changes_is_recorded():
	for kind in ["AimCamera2D", "OrbitingCamera3D"]:
		build(kind)
		var numbers = Catalog.properties(kind).filter(
			func(it): return it.type in [TYPE_FLOAT, TYPE_BOOL] and it.name != "debug_draw"
		)
		script_of_play = func(number):
			_steer(number)
			var setting = numbers[number / 6].name
			var value = camera.get(setting)
			if number % 6 == 0:
				camera.set(setting, not value if value is bool else absf(value) * 0.7 + 0.1)
		drawn.clear()
		await play(numbers.size() * 6)
		await assert_replays()
		level.free()
		error_log.take_warnings()
