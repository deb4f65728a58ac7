extends CharacterBody2D
## A child of the camera, so the rail carries it along and its position is its place on screen.

const SPEED: float = 100.0
## How far it can get from the middle of the view.
const REACH: Vector2 = Vector2(148, 68)


func _physics_process(delta: float) -> void:
	var direction: Vector2 = Input.get_vector("move_left", "move_right", "move_up", "move_down")
	position = (position + direction * SPEED * delta).clamp(-REACH, REACH)
