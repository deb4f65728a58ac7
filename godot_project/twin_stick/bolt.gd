extends Area2D
## Flies straight until it meets a wall or an enemy.

const Enemy: GDScript = preload("res://twin_stick/enemy.gd")
const SPEED: float = 280.0


func _physics_process(delta: float) -> void:
	position += transform.x * SPEED * delta


func _on_body_entered(body: Node2D) -> void:
	if body is Enemy:
		body.hurt()
	queue_free()
