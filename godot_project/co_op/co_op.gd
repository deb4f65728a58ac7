extends Node2D
## Lets the second player leave and join, and switches between one view and two.

var _has_friend: bool = true

@onready var _hero: Node2D = $Hero
@onready var _friend: Node2D = $Friend
@onready var _framing: GroupFraming2D = $Camera/GroupFraming2D
@onready var _split_screen: CanvasLayer = $SplitScreen


func _enter_tree() -> void:
	# The halves show this world, not empty ones of their own. A scene file cannot say so.
	for half: SubViewport in [$SplitScreen/LeftView, $SplitScreen/RightView]:
		half.world_2d = get_world_2d()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("split"):
		if not _has_friend:
			_join()
		_split_screen.visible = not _split_screen.visible
	elif event.is_action_pressed("join"):
		if _has_friend:
			_leave()
		else:
			_join()


func _join() -> void:
	_set_has_friend(true)
	_friend.position = _hero.position
	_friend.reset_physics_interpolation()
	_framing.add_target(_friend)


func _leave() -> void:
	_set_has_friend(false)
	_split_screen.hide()
	_framing.remove_target(_friend)


func _set_has_friend(has_friend: bool) -> void:
	_has_friend = has_friend
	_friend.visible = has_friend
	_friend.process_mode = PROCESS_MODE_INHERIT if has_friend else PROCESS_MODE_DISABLED
