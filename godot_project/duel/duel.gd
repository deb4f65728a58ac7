extends Node3D
## Locking on is setting the camera's `look_target`, and letting go is clearing it.

const Runner: GDScript = preload("res://third_person/runner.gd")

var _chosen: int = 0

@onready var _camera: OrbitingCamera3D = $Camera
@onready var _runner: Runner = $Runner
@onready var _golems: Node3D = $Golems


func _physics_process(_delta: float) -> void:
	_runner.controls_basis = _camera.get_move_basis()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("split"):
		_camera.look_target = null if _camera.look_target else _golems.get_child(_chosen)
	elif event.is_action_pressed("next"):
		_chosen = (_chosen + 1) % _golems.get_child_count()
		_camera.look_target = _golems.get_child(_chosen)
