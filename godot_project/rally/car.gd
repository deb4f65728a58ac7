extends CharacterBody2D
## A car seen from above, which slides a little in a bend.

const TOP_SPEED: float = 210.0
const ACCELERATION: float = 180.0
const TURN_SPEED: float = 2.2
const GRIP: float = 7.0
const FIELD: Rect2 = Rect2(-900, -700, 1800, 1400)

var _speed: float = 0.0


func _physics_process(delta: float) -> void:
	var pedal: float = Input.get_axis("move_down", "move_up")
	_speed = move_toward(_speed, maxf(pedal, -0.4) * TOP_SPEED, ACCELERATION * delta)
	var lock: float = Input.get_axis("move_left", "move_right") * clampf(_speed / 80.0, -1.0, 1.0)
	rotation += lock * TURN_SPEED * delta
	velocity = velocity.lerp(-transform.y * _speed, 1.0 - exp(-GRIP * delta))
	move_and_slide()
	position = position.clamp(FIELD.position, FIELD.end)
