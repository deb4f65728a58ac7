extends "res://twin_stick/hive.gd"
## The boss. She is hidden and disabled until she lands.

const DROP_HEIGHT: float = 150.0


func land() -> void:
	show()
	# The tree's tween, because one of her own would wait for the pause to end.
	var drop: Tween = get_tree().create_tween().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
	drop.set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_trans(Tween.TRANS_QUAD)
	$Sprite.position.y = -DROP_HEIGHT
	reset_physics_interpolation()
	drop.set_ease(Tween.EASE_IN).tween_property($Sprite, "position:y", 0.0, 0.5)
	drop.tween_callback(_tremor.trigger)
	drop.tween_interval(0.7)
	await drop.finished
	process_mode = Node.PROCESS_MODE_INHERIT
