extends CharacterBody2D
## A hero seen from the side.

const SPEED: float = 105.0
const ACCELERATION: float = 1100.0
const GRAVITY: float = 900.0
const JUMP_SPEED: float = 315.0
const FALL_SPEED: float = 360.0
## A jump still counts this long after running off a ledge.
const GRACE_TIME: float = 0.1

@export var air_jumps: int = 0

var _air_jumps_left: int = 0
var _time_in_air: float = 0.0


func _physics_process(delta: float) -> void:
	_time_in_air += delta
	if is_on_floor():
		_time_in_air = 0.0
		_air_jumps_left = air_jumps

	var run: float = Input.get_axis("move_left", "move_right") * SPEED
	velocity.x = move_toward(velocity.x, run, ACCELERATION * delta)
	velocity.y = minf(velocity.y + GRAVITY * delta, FALL_SPEED)
	if Input.is_action_just_pressed("jump"):
		_jump()
	elif Input.is_action_just_released("jump") and velocity.y < 0.0:
		velocity.y /= 2.0
	move_and_slide()


func _jump() -> void:
	if _time_in_air > GRACE_TIME:
		if _air_jumps_left == 0:
			return
		_air_jumps_left -= 1
	_time_in_air = INF
	velocity.y = -JUMP_SPEED
