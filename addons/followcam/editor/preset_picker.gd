@tool
extends EditorInspectorPlugin
## Offers the presets at the top of a camera's Inspector.

const Presets := preload("presets.gd")

var _history: EditorUndoRedoManager


func _init(history: EditorUndoRedoManager) -> void:
	_history = history


func _can_handle(object: Object) -> bool:
	return object is Node and not Presets.names_for(object).is_empty()


func _parse_begin(camera: Object) -> void:
	var titles: Array = Presets.names_for(camera)
	var menu: MenuButton = MenuButton.new()
	menu.name = "FollowcamPresets"
	menu.text = "Apply a preset…"
	menu.tooltip_text = "Sets this camera up for a kind of game. You can undo it in one step."
	menu.flat = false
	menu.theme_type_variation = &"InspectorActionButton"
	menu.icon = EditorInterface.get_editor_theme().get_icon("Tools", "EditorIcons")
	menu.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	for title: String in titles:
		menu.get_popup().add_item(title)
	var apply: Callable = func(index: int) -> void: Presets.apply(titles[index], camera, _history)
	menu.get_popup().index_pressed.connect(apply, CONNECT_DEFERRED)
	add_custom_control(menu)
