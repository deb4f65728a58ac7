extends Sprite2D
## Picks the frame that suits how its parent moves.

enum Pose { STAND, STRIDE, STEP, JUMP }

var _time: float = 0.0

@onready var _body: CharacterBody2D = get_parent()


func _process(delta: float) -> void:
	_time += delta
	if _body.velocity.x != 0.0:
		flip_h = _body.velocity.x < 0.0
	if _body.motion_mode == CharacterBody2D.MOTION_MODE_GROUNDED and not _body.is_on_floor():
		frame = Pose.JUMP
	elif _body.velocity.is_zero_approx():
		frame = Pose.STAND
	else:
		frame = Pose.STRIDE if fmod(_time, 0.24) < 0.12 else Pose.STEP
