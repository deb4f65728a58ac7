extends Node3D
## Captures the mouse, and has the runner go where the view faces.

const Runner: GDScript = preload("res://third_person/runner.gd")

@onready var _camera: OrbitingCamera3D = $Camera
@onready var _runner: Runner = $Runner


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _exit_tree() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(_delta: float) -> void:
	_runner.controls_basis = _camera.get_move_basis()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("next"):
		_camera.swap_shoulder()
	elif event.is_action_pressed("snap"):
		_camera.recenter()
	elif event is InputEventMouseButton:
		# A browser gives the mouse only to a page that has been clicked.
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
