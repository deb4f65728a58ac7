extends CharacterBody2D
## A hero seen from above.

## Reads the input actions with this name and `_left`, `_right`, `_up` and `_down`.
@export var controls: String = "move"
@export var speed: float = 90.0


func _physics_process(_delta: float) -> void:
	var direction: Vector2 = Input.get_vector(
		controls + "_left", controls + "_right", controls + "_up", controls + "_down"
	)
	velocity = direction * speed
	move_and_slide()
