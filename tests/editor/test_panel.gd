@tool
extends "res://support/edited_scene.gd"
## The Followcam panel, the presets and placing a 3D camera, in the real editor.

const Presets = preload("res://addons/followcam/editor/presets.gd")
const PLAY = "res://released/3/play.shots"

var panel


func variants():
	return Presets.ALL.keys()


func before_each():
	frame_limit = 1_000_000
	for node in EditorInterface.get_base_control().find_children("Followcam", "", true, false):
		panel = node if "viewfinder" in node else panel
	var plugin = EditorPlugin.new()
	plugin.make_bottom_panel_item_visible(panel)
	plugin.free()


func reviewed():
	await settle()
	while panel.session.is_busy():
		await settle()
	await settle()


func edit(node, setting, value):
	var history = EditorInterface.get_editor_undo_redo()
	history.create_action("Set " + setting)
	history.add_do_property(node, setting, value)
	history.add_undo_property(node, setting, node.get(setting))
	history.commit_action()


func press(control, from, to):
	for step in [
		[InputEventMouseButton, from], [InputEventMouseMotion, to], [InputEventMouseButton, to]
	]:
		var event = step[0].new()
		event.position = step[1]
		event.button_mask = MOUSE_BUTTON_MASK_LEFT
		if event is InputEventMouseButton:
			event.button_index = MOUSE_BUTTON_LEFT
			event.pressed = is_same(step[1], from) and not control.has_meta("is_pressed")
			control.set_meta("is_pressed", true if event.pressed else null)
		control._gui_input(event)
	await settle()


func test_an_unsaved_edit_is_reviewed_and_its_fault_can_be_clicked():
	await open("play")
	var camera = find("Camera")
	var before = [settings_of(camera), settings_of(find("Hero"))]
	panel.session.open(PLAY)
	await reviewed()
	assert_eq(panel.status.text, "0 faults")
	panel.seek(40)
	await settle()
	assert_true(
		"Look-ahead" in panel.why.text and "lead_distance" in panel.why.text, panel.why.text
	)
	assert_eq([settings_of(camera), settings_of(find("Hero"))], before, "the scene is unchanged")
	edit(camera, "limit_right", 60)
	await reviewed()
	assert_eq(panel.session.last_result.faults, [])
	assert_eq(panel.status.text, "0 faults, before: 0 faults", "he has left the level")
	undo()
	edit(camera, "offset", Vector2(0, 200))
	edit(camera, "keep_on_screen", false)
	edit(camera, "lead_distance", 0)
	edit(camera, "follow_rate", 0.01)
	await reviewed()
	var fault = panel.session.result.faults[0]
	assert_eq(fault.kind, "lost")
	var mark = panel.timeline.mark_of(fault).get_center()
	await press(panel.timeline, mark, mark)
	assert_between(panel.timeline.frame, fault.frame, 119)
	assert_eq(panel.faults.item_count, panel.session.result.faults.size())


func test_record_runs_the_game_and_brings_the_play_back():
	await open("play")
	var arguments = "editor/run/main_run_args"
	ProjectSettings.set_setting(arguments, "--headless --quit-after 90")
	await settle()
	panel.session.record()
	ProjectSettings.set_setting(arguments, "")
	while EditorInterface.is_playing_scene():
		await settle()

	await reviewed()
	assert_true(panel.is_visible_in_tree())
	assert_between(panel.session.result.views.size(), 85, 90)
	DirAccess.remove_absolute(panel.session._latest_path(COPY))


func test_dragging_a_guide_sets_its_setting_with_undo():
	await open("play")
	var camera = find("Camera")
	edit(camera, "drag_horizontal_enabled", true)
	await settle()
	var screen = panel.viewfinder.screen()
	for row in [
		["drag_right_margin", 0.6, 0.9, 0.8],
		["screen_margin", 0.05, 0.2, 0.2],
		["lead_distance", 0.5 - 45.0 / 320, 0.25, 80.0]
	]:
		var before = camera.get(row[0])
		var ends = [row[1], row[2]].map(
			func(x): return screen.position + screen.size * Vector2(x, 0.5)
		)
		await press(panel.viewfinder, ends[0], ends[1])
		assert_almost_eq(camera.get(row[0]), row[3], 0.011, row[0])
		undo()
		assert_eq(camera.get(row[0]), before)
		await settle()


func test_the_viewfinder_shows_the_shoulder():
	var target = (await open("OrbitingCamera3D")).target
	var fresh = add("OrbitingCamera3D")
	edit(fresh, "target", target)
	edit(fresh, "shoulder_offset", 0.7)
	await settle()
	panel.sources.select(panel.sources.item_count - 1)
	await settle()
	assert_almost_eq(
		panel.viewfinder._shot.transform.origin.x, target.global_position.x + 0.7, 0.01
	)


func test_the_viewfinder_shows_walls_and_a_phones_screen():
	var camera = await open("OrbitingCamera3D")
	var fresh = add("OrbitingCamera3D")
	edit(fresh, "target", camera.target)
	var wall = add("StaticBody3D")
	add("CollisionShape3D", wall).shape = BoxShape3D.new()
	wall.get_child(0).shape.size = Vector3(40, 40, 1)
	wall.global_position = camera.target.global_position + Vector3(0, 0, 2)
	await wait_physics_frames(3)
	panel.sources.select(panel.sources.item_count - 1)
	panel.screens.select(1)
	await settle()
	assert_true("avoid_walls" in panel.why.text, panel.why.text)
	assert_almost_eq(panel.viewfinder.screen().size.aspect(), 19.5 / 9, 0.01)
	panel.screens.select(0)


func test_a_preset_is_one_undo_step(title):
	var kind = Presets.ALL[title].camera
	await open("TrackingCamera2D" if kind == "Camera2D" else kind)
	var camera = add("TrackingCamera2D" if kind == "Camera2D" else kind)
	var before = settings_of(camera)
	await inspect(camera)
	var menu = EditorInterface.get_inspector().find_child("FollowcamPresets", true, false)
	menu.get_popup().index_pressed.emit(Presets.names_for(camera).find(title))
	await settle()
	assert_true(settings_of(camera) != before)
	var children = camera.get_children().filter(func(child): return child.owner == level)
	assert_eq(
		children.map(func(child): return child.get_class()),
		Presets.ALL[title].children.keys().map(str)
	)
	undo()
	assert_eq([settings_of(camera), camera.get_child_count()], [before, 0])


func test_a_second_preset_leaves_nothing_of_the_first():
	await open("TrackingCamera2D")
	var cameras = [add("RoomCamera2D"), add("RoomCamera2D")]
	var history = EditorInterface.get_editor_undo_redo()
	for title in ["Metroidvania", "Platformer", "Racer"]:
		Presets.apply(title, cameras[0], history)
	Presets.apply("Racer", cameras[1], history)
	var all = cameras.map(func(camera): return ([camera] + camera.get_children()).map(settings_of))
	assert_eq(all[0], all[1])
	undo()
	undo()
	undo()
	assert_eq(cameras[0].get_node("PeekLean2D").owner, level)


func test_moving_a_3d_camera_puts_its_view_there():
	for kind in ["OrbitingCamera3D", "ChaseCamera3D", "TrackingCamera3D", "BrowseCamera3D"]:
		var target = (await open(kind)).target
		var camera = add(kind)
		edit(camera, "target", target)
		await inspect(camera)
		var before = settings_of(camera)
		var place = target.global_position + Vector3(3, 5, 4)
		edit(camera, "position", level.to_local(place) if level is Node3D else place)
		panel.sources.select(-1)
		await settle()
		panel.sources.select(panel.sources.item_count - 1)
		await settle()
		assert_almost_eq(panel.viewfinder._shot.transform.origin, place, 0.03, kind)
		undo()
		await settle()
		assert_eq(settings_of(camera), before, kind)
		EditorInterface.close_scene()
		await settle()


func test_the_speed_and_the_dead_zone_are_in_the_follow_group_once():
	await open("TrackingCamera2D")
	var camera = add("TrackingCamera2D")
	camera.mode = TrackingCamera2D.MODE_SMOOTH_DEAD_ZONE
	var shown = (await inspect(camera)).map(func(field): return str(field.get_edited_property()))
	for setting in ["position_smoothing_speed", "drag_left_margin", "drag_vertical_enabled"]:
		assert_eq(shown.count(setting), 1, setting)
		assert_between(shown.find(setting), shown.find("follow_offset"), shown.find("follow_rate"))
