extends Node3D
## Captures the mouse, has the runner go where the view faces, and changes cameras to aim.

const Runner: GDScript = preload("res://third_person/runner.gd")

@onready var _camera: OrbitingCamera3D = $Camera
@onready var _aim_camera: OrbitingCamera3D = $AimCamera
@onready var _runner: Runner = $Runner


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _exit_tree() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("take_aim"):
		_aim_camera.activate(0.25)
	elif Input.is_action_just_released("take_aim"):
		_aim_camera.deactivate(0.25)
	var shown: OrbitingCamera3D = _aim_camera if _aim_camera.is_current() else _camera
	_runner.controls_basis = shown.get_move_basis()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("next"):
		_camera.swap_shoulder()
		_aim_camera.swap_shoulder()
	elif event.is_action_pressed("snap"):
		_camera.recenter()
	elif event is InputEventMouseButton:
		# A browser gives the mouse only to a page that has been clicked.
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
