extends Node2D
## Announces the end of the rail, and starts the trip again.

const Hud: GDScript = preload("res://shared/hud.gd")

@onready var _hud: Hud = $Hud


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("snap"):
		get_tree().reload_current_scene()


func _on_camera_rail_finished() -> void:
	_hud.title = "You have reached the lake"
