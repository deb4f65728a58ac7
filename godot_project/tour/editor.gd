@tool
extends SceneTree
## Takes the manual's pictures of the editor, and the frames of the README's first animation.
##
##     godot --editor -s res://tour/editor.gd -- PICTURES_FOLDER FRAMES_FOLDER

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
	await _show_3d()
	quit()


func _tune_platformer() -> void:
	var camera: Node = await _open("platformer", "View/Game/Camera", "2D")
	await _set_up(camera, {follow_rate = 0.3, keep_on_screen = false, lead_distance = 0.0})
	_panel.seek(_panel.session.result.faults[0].frame + 10)
	await _take("panel")
	_panel.seek(60)
	await _film(range(60, 330, 8))
	var field: Control = _field("follow_rate")
	for rate: float in [1.0, 2.5, 4.0, 6.0]:
		camera.follow_rate = rate
		field.update_property()
		await _film([329, 329])
	await _set_up(camera, {follow_rate = 8.0})
	await _film([329, 329, 329, 329, 329, 329, 329, 329] + range(60, 330, 8))


func _show_3d() -> void:
	await _open("third_person", "Camera", "3D")
	await _take("presets")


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
		EditorInterface.get_inspector().ensure_control_visible(field)
	await _wait(5)


func _field(setting: String) -> Control:
	for field: EditorProperty in EditorInterface.get_inspector().find_children("", "EditorProperty", true, false):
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
		var area: Rect2 = _panel.get_global_rect().expand(Vector2(inspector.end.x, _panel.global_position.y))
		var picture: Image = root.get_texture().get_image().get_region(area.grow(4.0))
		for copy: int in 2:
			_frames += 1
			picture.save_png(OS.get_cmdline_user_args()[1].path_join("%04d.png" % _frames))


func _take(file: String) -> void:
	await _wait(5)
	RenderingServer.force_draw()
	var picture: Image = root.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(OS.get_cmdline_user_args()[0].path_join(file + ".png"))


func _wait(frames: int) -> void:
	for frame: int in frames:
		await process_frame
