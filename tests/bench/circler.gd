extends Node
## Walks a 2D or 3D node in a circle.

var _time = 0.0


func _physics_process(delta):
	_time += delta
	var at = Vector2.from_angle(_time * 0.6)
	set("position", at * 100.0 if is_class("Node2D") else Vector3(at.x, 0, at.y) * 5.0)
