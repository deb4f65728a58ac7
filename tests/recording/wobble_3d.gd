extends CustomLean3D


func _get_lean(_delta):
	return Vector3(randf() * 0.3, 0, 0)
