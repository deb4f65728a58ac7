extends CustomLean3D


func _get_lean(_delta):
	return Vector3.RIGHT
