extends CharacterBody2D
## Takes hits, and blows up.

const BLAST: PackedScene = preload("res://twin_stick/blast.tscn")

@export var health: int = 1
## How hard its blast shakes the camera.
@export_range(0.0, 1.0) var trauma: float = 0.4


func hurt() -> void:
	health -= 1
	create_tween().tween_property(self, "modulate", Color.WHITE, 0.15).from(Color(3, 3, 3))
	if health == 0:
		explode(trauma)


func explode(amount: float) -> void:
	get_tree().call_group("cameras", "shake", amount)
	var blast: Node2D = BLAST.instantiate()
	blast.position = position
	add_sibling(blast)
	queue_free()
