extends Node2D
## Moves at a constant velocity, in the physics tick or in `_process`.

var velocity = Vector2.ZERO
var moves_per_frame = false
var drawn = preload("res://support/drawn.gd").new()


func _init():
	add_child(drawn)


func _physics_process(delta):
	if not moves_per_frame:
		position += velocity * delta


func _process(delta):
	if moves_per_frame:
		position += velocity * delta
