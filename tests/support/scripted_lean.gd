extends CustomLean2D

var answer = Vector2.ZERO
var action = func(): pass
var seconds = 0.0


func _get_lean(delta):
	seconds += delta
	action.call()
	return answer
