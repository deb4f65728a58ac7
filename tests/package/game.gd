extends Node2D
## Moves the player, gives the camera time to settle, and says where the player is drawn.

@onready var _player: Node2D = $Player


func _ready() -> void:
	await get_tree().create_timer(0.1).timeout
	_player.position = Vector2(900, -700)
	await get_tree().create_timer(5.0).timeout
	var drawn := _player.get_global_transform_with_canvas().origin
	var miss := drawn.distance_to(get_viewport_rect().get_center())
	print("The camera followed." if miss < 1.0 else "The player is %.1f px off centre." % miss)
	get_tree().quit()
