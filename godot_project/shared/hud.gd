extends CanvasLayer
## A game's title, its controls, and how many members of the group "goals" are gone.

@export var title: String
@export_multiline var hint: String
## What the members of "goals" are called.
@export var goal_name: String = "Coins"

@onready var _title: Label = %Title
@onready var _hint: Label = %Hint
@onready var _score: Label = %Score
@onready var _total: int = get_tree().get_node_count_in_group("goals")


func _process(_delta: float) -> void:
	var left: int = get_tree().get_node_count_in_group("goals")
	_title.text = title
	_hint.text = hint
	_score.visible = _total > 0
	_score.text = "%s %d/%d" % [goal_name, _total - left, _total]
	if left == 0:
		_score.text += "  Well done!"
