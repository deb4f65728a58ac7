extends Node2D
## Switches between the children of Cameras, which are one for each mode.

const Hud: GDScript = preload("res://shared/hud.gd")
const BLEND_TIME: float = 0.4

var _mode: int = 0

@onready var _cameras: Array[Node] = $Cameras.get_children()
@onready var _hud: Hud = $Hud


func _ready() -> void:
	_describe()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("next"):
		_switch_to(_mode + 1)
	elif event.is_action_pressed("previous"):
		_switch_to(_mode - 1)
	for mode: int in _cameras.size():
		if event.is_action_pressed("mode_%d" % (mode + 1)):
			_switch_to(mode)


func _switch_to(mode: int) -> void:
	_mode = posmod(mode, _cameras.size())
	_cameras[_mode].activate(BLEND_TIME)
	_describe()


func _describe() -> void:
	var camera: Node = _cameras[_mode]
	_hud.title = "%d %s: %s" % [_mode + 1, camera.name.capitalize(), camera.get_meta("about")]
