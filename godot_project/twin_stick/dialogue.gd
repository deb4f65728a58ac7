extends CanvasLayer
## Shows a line until the player has read it.

signal dismissed

@onready var _line: Label = %Line


func _unhandled_input(event: InputEvent) -> void:
	var is_click: bool = event is InputEventMouseButton and event.is_action_pressed("fire")
	if visible and (is_click or event.is_action_pressed("ui_accept")):
		dismissed.emit()


func say(line: String) -> void:
	_line.text = line
	show()
	await dismissed
	hide()
