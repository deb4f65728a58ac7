@tool
extends SceneTree
## Takes the manual's pictures of the editor, and the frames of the README's first animation.
##
##     godot --editor --single-window -s res://tour/editor.gd -- PICTURES_FOLDER FRAMES_FOLDER

var _panel: Control
var _frames: int = 0


func _initialize() -> void:
	await _wait(30)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _wait(1)
	root.size = Vector2i(Vector2(1280, 800) * EditorInterface.get_editor_scale())
	for node: Node in root.find_children("Followcam", "VBoxContainer", true, false):
		_panel = node
	var plugin: EditorPlugin = EditorPlugin.new()
	plugin.make_bottom_panel_item_visible(_panel)
	plugin.free()
	await _tune_platformer()
	await _show_presets("rally", "2D")
	await _show_presets("third_person", "3D")
	quit()


func _tune_platformer() -> void:
	var camera: Node = await _open("platformer", "View/Game/Camera", "2D")
	await _set_up(camera, {follow_rate = 0.2, keep_on_screen = false, lead_distance = 0.0})
	var fault: int = _panel.session.result.faults[0].frame
	_panel.seek(fault + 10)
	await _take("panel", Rect2(Vector2.ZERO, root.size))
	var run: Array = range(maxi(fault - 120, 0), fault + 60, 4)
	var still: Array = [run[-1], run[-1], run[-1]]
	await _film(run + still + still)
	for rate: float in [1.0, 2.5, 4.0, 6.0]:
		camera.follow_rate = rate
		_field("follow_rate").update_property()
		await _film(still)
	await _set_up(camera, {follow_rate = 8.0})
	await _film(still + still + still + still + still + run + still + still)


func _show_presets(game: String, screen: String) -> void:
	await _open(game, "Camera", screen)
	var inspector: Control = EditorInterface.get_inspector()
	inspector.scroll_vertical = 0
	await _wait(5)
	var menu: MenuButton = inspector.find_child("FollowcamPresets", true, false)
	menu.show_popup()
	var area: Rect2 = inspector.get_global_rect().grow_side(SIDE_TOP, 110.0)
	area.size.y = 400.0
	await _take("editor-%s-preset" % screen.to_lower(), area)
	menu.get_popup().hide()


func _open(game: String, camera_path: String, screen: String) -> Node:
	EditorInterface.open_scene_from_path("res://%s/%s.tscn" % [game, game])
	await _wait(10)
	var camera: Node = edited_scene_root.get_node(camera_path)
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(camera)
	EditorInterface.edit_node(camera)
	EditorInterface.set_main_screen_editor(screen)
	await _wait(10)
	return camera


func _set_up(camera: Node, settings: Dictionary) -> void:
	for setting: String in settings:
		camera.set(setting, settings[setting])
	_panel.session.outdate()
	while _panel.session.is_busy():
		await _wait(1)
	camera.notify_property_list_changed()
	await _wait(5)
	var field: Control = _field("follow_rate")
	if field:
		field.get_parent().get_parent().call("unfold")
		await _wait(5)
		var gap: float = field.global_position.y - _panel.get_global_rect().get_center().y
		EditorInterface.get_inspector().scroll_vertical += int(gap)
	await _wait(5)


func _field(setting: String) -> Control:
	for field: EditorProperty in EditorInterface.get_inspector().find_children(
		"", "EditorProperty", true, false
	):
		if field.get_edited_property() == setting:
			return field
	return null


## The panel, and the Inspector beside it.
func _film(frames: Array) -> void:
	for frame: int in frames:
		_panel.seek(frame)
		await _wait(2)
		RenderingServer.force_draw()
		var inspector: Rect2 = EditorInterface.get_inspector().get_global_rect()
		var area: Rect2 = _panel.get_global_rect().expand(
			Vector2(inspector.end.x, _panel.global_position.y)
		)
		var picture: Image = root.get_texture().get_image().get_region(area.grow(4.0))
		for copy: int in 2:
			_frames += 1
			picture.save_png(OS.get_cmdline_user_args()[1].path_join("%04d.png" % _frames))


func _take(file: String, area: Rect2) -> void:
	await _wait(5)
	RenderingServer.force_draw()
	var picture: Image = root.get_texture().get_image().get_region(area)
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(OS.get_cmdline_user_args()[0].path_join(file + ".png"))


func _wait(frames: int) -> void:
	for frame: int in frames:
		await process_frame
