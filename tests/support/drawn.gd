extends Node
## Works out where the renderer draws its parent, which Godot does not tell in 2D. The tests in
## `rendered` hold it against real pixels.

var _before
var _now


func _ready():
	_forget()


func _physics_process(_delta):
	_before = _now
	get_tree().create_timer(0.0, true, true).timeout.connect(_end_tick, CONNECT_DEFERRED)


func _notification(what):
	if what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION or what == NOTIFICATION_PAUSED:
		_forget()


func position():
	var parent = get_parent()
	if not parent.is_physics_interpolated_and_enabled():
		return parent.global_position
	return _before.lerp(parent.global_position, Engine.get_physics_interpolation_fraction())


## After physics tweens, which run later than any node.
func _end_tick():
	if is_inside_tree():
		_now = get_parent().global_position


func _forget():
	_now = get_parent().global_position
	_before = _now
