@tool
extends EditorPlugin
## Adds the Followcam panel and the presets to the editor. The library loads it.

const FollowcamPanel := preload("panel.gd")
const PresetPicker := preload("preset_picker.gd")
const Placement3D := preload("placement_3d.gd")

var _panel: FollowcamPanel
var _picker: EditorInspectorPlugin


func _enter_tree() -> void:
	_panel = FollowcamPanel.new(get_undo_redo())
	_picker = PresetPicker.new(get_undo_redo())
	add_control_to_bottom_panel(_panel, "Followcam")
	# Running a game brings the Output panel to the front.
	_panel.session.recorded.connect(make_bottom_panel_item_visible.bind(_panel))
	add_inspector_plugin(_picker)
	add_child(Placement3D.new())


func _exit_tree() -> void:
	remove_inspector_plugin(_picker)
	remove_control_from_bottom_panel(_panel)
	_panel.free()
