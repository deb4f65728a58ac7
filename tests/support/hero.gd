extends CharacterBody2D
## An 8 px square that walks and falls. Its position is at its feet.

var walk = Vector2.ZERO
var gravity = 600.0
var drawn = preload("res://support/drawn.gd").new()


func _init():
	var collision = CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.size = Vector2(8, 8)
	collision.position.y = -4
	add_child(collision)
	add_child(drawn)


func _physics_process(delta):
	velocity = Vector2(walk.x, velocity.y + gravity * delta) if gravity > 0 else walk
	move_and_slide()
