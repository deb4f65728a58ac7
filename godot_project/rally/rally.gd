extends Node2D
## Lets the player choose between a view that turns with the car and one that keeps north up.

@onready var _camera: TrackingCamera2D = $Camera


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("split"):
		_camera.rotate_with_target = not _camera.rotate_with_target
