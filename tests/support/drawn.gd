extends Node
## Works out where the renderer draws its parent, which Godot does not tell in 2D. The tests in
## `rendered` hold it against real pixels.

var _before
var _now


func _ready():
	process_physics_priority = 1000
	_forget()


func _physics_process(_delta):
	_before = _now
	_now = get_parent().global_position


func _notification(what):
	if what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION or what == NOTIFICATION_PAUSED:
		_forget()


func position():
	var parent = get_parent()
	if not parent.is_physics_interpolated_and_enabled():
		return parent.global_position
	return _before.lerp(parent.global_position, Engine.get_physics_interpolation_fraction())


func _forget():
	_now = get_parent().global_position
	_before = _now
