extends Node3D
## Builds a cottage on the ground in the middle of the screen.

const COTTAGE: PackedScene = preload("res://strategy/cottage.tscn")

@onready var _camera: BrowseCamera3D = $Camera


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("jump"):
		var cottage: Node3D = COTTAGE.instantiate()
		cottage.position = _camera.get_crosshair_point()
		add_child(cottage, true)
