extends CustomLean2D


func _get_lean(_delta):
	return Vector2(randf() * 30.0, 0)
