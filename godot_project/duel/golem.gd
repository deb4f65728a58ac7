extends CharacterBody3D
## Circles its foe, and now and then leaps right over him.

const SPEED: float = 2.0
const GRAVITY: float = 22.0
const LEAP_SPEED: float = 14.0
## It keeps this far from its foe.
const RANGE: float = 5.0

@export var foe: Node3D
@export var seconds_between_leaps: float = 6.0

var _waited: float = 0.0
var _is_leaping: bool = false


func _physics_process(delta: float) -> void:
	var toward: Vector3 = (foe.position - position).slide(Vector3.UP)
	rotation.y = lerp_angle(rotation.y, atan2(-toward.x, -toward.z), 1.0 - exp(-6.0 * delta))
	_waited += delta
	if not is_on_floor():
		velocity.y -= GRAVITY * delta
	elif _waited > seconds_between_leaps:
		_waited = 0.0
		_is_leaping = true
		velocity = toward.limit_length(RANGE) * GRAVITY / LEAP_SPEED + Vector3.UP * LEAP_SPEED
	else:
		var way: Vector3 = toward.normalized()
		velocity = (way.cross(Vector3.UP) + way * (toward.length() - RANGE)).normalized() * SPEED
	move_and_slide()
	if _is_leaping and is_on_floor():
		_is_leaping = false
		$Thud.trigger()
