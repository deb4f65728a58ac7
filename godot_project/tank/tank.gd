extends Node3D
## Tunes the chase camera while you drive.

const Hud: GDScript = preload("res://shared/hud.gd")
const HALF_LIFE_STEP: float = 0.06

@onready var _camera: ChaseCamera3D = $Camera
@onready var _hud: Hud = $Hud


func _process(_delta: float) -> void:
	_hud.title = "half_life %.2f s" % _camera.half_life


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("previous", true):
		_camera.half_life -= HALF_LIFE_STEP
	elif event.is_action_pressed("next", true):
		_camera.half_life += HALF_LIFE_STEP
	elif event.is_action_pressed("snap"):
		_camera.snap()
