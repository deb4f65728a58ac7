extends CharacterBody3D
## Drives like a tank: forward and back, and turning on the spot.

const SPEED: float = 7.0
const TURN_SPEED: float = 2.2


func _physics_process(delta: float) -> void:
	rotate_y(Input.get_axis("move_right", "move_left") * TURN_SPEED * delta)
	velocity = basis.z * Input.get_axis("move_up", "move_down") * SPEED
	move_and_slide()
