extends Node3D
## Shoots at whatever is under the crosshair, with recoil and a scope.

const WIDE: float = 75.0
const SCOPED: float = 25.0

@onready var _camera: OrbitingCamera3D = $Camera


func _ready() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _exit_tree() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _process(delta: float) -> void:
	var angle: float = SCOPED if Input.is_action_pressed("take_aim") else WIDE
	_camera.base_fov = move_toward(_camera.base_fov, angle, 300.0 * delta)


func _physics_process(_delta: float) -> void:
	if not Input.is_action_just_pressed("fire"):
		return
	# A browser gives the mouse only to a page that has been clicked.
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	var hit: Vector3 = _camera.get_crosshair_point()
	_camera.kick_turn(2.0)
	for ball: CSGSphere3D in $Targets.get_children():
		if ball.position.distance_to(hit) <= ball.radius + 0.05:
			ball.queue_free()
