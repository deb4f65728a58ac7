extends Node3D
## Two cars, each with its own chase camera in half of the screen, and its own label there.

var _winner: Node3D

@onready var _view: MergingSplitView = $View
@onready var _cars: Array[Node3D] = [$LeftCar, $RightCar]
@onready var _labels: Array[Label] = [$Hud/LeftPlace, $Hud/RightPlace]


func _process(_delta: float) -> void:
	for index: int in 2:
		var car: Node3D = _cars[index]
		var leads: bool = (
			_winner == car if _winner else car.position.z <= _cars[1 - index].position.z
		)
		_labels[index].text = ("Winner!" if _winner else "1st") if leads else "2nd"
		_labels[index].position = _view.get_pane_rect(car).position + Vector2(3, 16)


func _on_finish_body_entered(body: Node3D) -> void:
	if _winner == null and body in _cars:
		_winner = body
