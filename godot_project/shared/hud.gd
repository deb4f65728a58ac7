extends CanvasLayer
## A game's title, its controls, and how many members of the group "goals" are gone.

@export var title: String:
	set = _set_title
@export var hint: String
## Replaces the hint while a gamepad is in use.
@export var pad_hint: String
## What the members of "goals" are called.
@export var goal_name: String = "Coins"

var _uses_pad: bool = false

@onready var _title: Label = %Title
@onready var _hint: Label = %Hint
@onready var _score: Label = %Score
@onready var _total: int = get_tree().get_node_count_in_group("goals")


func _ready() -> void:
	_refresh()


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_uses_pad = event is InputEventJoypadButton or event is InputEventJoypadMotion


func _process(_delta: float) -> void:
	_refresh()


func _set_title(text: String) -> void:
	title = text
	if is_node_ready():
		_refresh()


func _refresh() -> void:
	var left: int = get_tree().get_node_count_in_group("goals")
	_title.text = title
	_hint.text = pad_hint if _uses_pad else hint
	_score.visible = _total > 0
	_score.text = "%s %d/%d" % [goal_name, _total - left, _total]
	if left == 0:
		_score.text += "  Well done!"
