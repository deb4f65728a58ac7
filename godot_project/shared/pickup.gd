extends Area2D
## Vanishes when a hero touches it.

signal taken


func _on_body_entered(_body: Node2D) -> void:
	# Two heroes can arrive in the same tick.
	if not is_queued_for_deletion():
		taken.emit()
		queue_free()
