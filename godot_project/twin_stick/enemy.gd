extends CharacterBody2D
## Takes hits, and blows up.

const BLAST: PackedScene = preload("res://twin_stick/blast.tscn")

@export var health: int = 1

@onready var _tremor: TremorSource2D = $Tremor


func hurt() -> void:
	health -= 1
	create_tween().tween_property(self, "modulate", Color.WHITE, 0.15).from(Color(3, 3, 3))
	if health == 0:
		explode()


func explode() -> void:
	_tremor.trigger()
	var blast: Node2D = BLAST.instantiate()
	blast.position = position
	add_sibling(blast)
	queue_free()
