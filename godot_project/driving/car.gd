extends VehicleBody3D
## A buggy on real springs, so that it pitches, rolls and can land on its roof.

const POWER: float = 5200.0
const TOP_SPEED: float = 32.0
const FULL_LOCK: float = 0.5
const STEER_SPEED: float = 2.5
## A fall faster than this shakes the view when it ends.
const HARD_LANDING: float = 5.0

## The four input actions that start with this drive it.
@export var controls: String = "move"

var _fall_speed: float = 0.0

@onready var _thud: TremorSource3D = $Thud


func _physics_process(delta: float) -> void:
	var pace: float = minf(linear_velocity.length() / TOP_SPEED, 1.0)
	var pedal: float = Input.get_axis(controls + "_down", controls + "_up")
	var is_braking: bool = pedal * linear_velocity.dot(-basis.z) < 0.0
	# A VehicleBody3D drives toward +Z, and this one faces -Z like everything else.
	engine_force = -pedal * POWER * (1.0 if is_braking else 1.0 - pace)
	var lock: float = (
		Input.get_axis(controls + "_right", controls + "_left") * FULL_LOCK * (1.0 - 0.8 * pace)
	)
	steering = move_toward(steering, lock, STEER_SPEED * delta)

	if _fall_speed > HARD_LANDING and -linear_velocity.y < _fall_speed - 0.5:
		_thud.trigger()
		_fall_speed = 0.0
	else:
		_fall_speed = -linear_velocity.y


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("snap"):
		transform = Transform3D(Basis(Vector3.UP, rotation.y), position + Vector3.UP)
		angular_velocity = Vector3.ZERO
		reset_physics_interpolation()
	elif event.is_action_pressed("fire") and absf(linear_velocity.y) < 2.0:
		linear_velocity.y += 9.0
		angular_velocity = basis.x * 5.0
