extends "res://twin_stick/enemy.gd"
## Rams its prey.

const SPEED: float = 48.0

var prey: Node2D


func _physics_process(_delta: float) -> void:
	velocity = global_position.direction_to(prey.global_position) * SPEED
	move_and_slide()
	if global_position.distance_to(prey.global_position) < 10.0:
		explode()
