extends Node2D
## Lets the second player leave and join, and switches between a split screen and a zoom.

var _has_friend: bool = true

@onready var _hero: Node2D = $Hero
@onready var _friend: Node2D = $Friend
@onready var _framing: GroupFraming2D = $Camera/GroupFraming2D
@onready var _split_view: MergingSplitView = $SplitView


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("split"):
		# While the split view is hidden, the level's camera shows.
		_split_view.visible = not _split_view.visible
	elif event.is_action_pressed("join"):
		if _has_friend:
			_leave()
		else:
			_join()


func _join() -> void:
	_set_has_friend(true)
	_friend.position = _hero.position
	_friend.reset_physics_interpolation()
	_split_view.add_target(_friend)
	_framing.add_target(_friend)


func _leave() -> void:
	_set_has_friend(false)
	_split_view.remove_target(_friend)
	_framing.remove_target(_friend)


func _set_has_friend(has_friend: bool) -> void:
	_has_friend = has_friend
	_friend.visible = has_friend
	_friend.process_mode = PROCESS_MODE_INHERIT if has_friend else PROCESS_MODE_DISABLED
