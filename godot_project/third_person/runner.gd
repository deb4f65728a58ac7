extends CharacterBody3D
## Runs where the stick points on the screen, and turns to face that way.

const SPEED: float = 5.0
const ACCELERATION: float = 40.0
const JUMP_SPEED: float = 7.0
const GRAVITY: float = 22.0
const TURN_RATE: float = 14.0

## The level frame in which -Z is up the screen.
var controls_basis: Basis = Basis.IDENTITY


func _physics_process(delta: float) -> void:
	var stick: Vector2 = Input.get_vector("move_left", "move_right", "move_up", "move_down")
	var way: Vector3 = controls_basis * Vector3(stick.x, 0.0, stick.y)
	var run: Vector3 = velocity.slide(Vector3.UP).move_toward(way * SPEED, ACCELERATION * delta)
	velocity = run + Vector3.UP * (velocity.y - GRAVITY * delta)
	if is_on_floor() and Input.is_action_just_pressed("fire"):
		velocity.y = JUMP_SPEED
	if way != Vector3.ZERO:
		rotation.y = lerp_angle(rotation.y, atan2(-way.x, -way.z), 1.0 - exp(-TURN_RATE * delta))
	move_and_slide()
