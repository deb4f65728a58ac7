extends Control
## Opens the scene in a button's `scene` metadata, and shows its `about` while it has the focus.

## Static, so that coming back from a game lands on its button.
static var _last_played: int = 0

@onready var _games: Container = %Games
@onready var _about: Label = %About


func _ready() -> void:
	for button: Button in _games.get_children():
		button.mouse_entered.connect(button.grab_focus)
		button.focus_entered.connect(_about.set_text.bind(button.get_meta("about")))
		button.pressed.connect(_play.bind(button))
	_games.get_child(_last_played).grab_focus()


func _play(button: Button) -> void:
	_last_played = button.get_index()
	get_tree().change_scene_to_file(button.get_meta("scene"))
