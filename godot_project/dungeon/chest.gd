extends Sprite2D
## Stands open while a hero is beside it.

@onready var _reach: Area2D = $Reach


func _physics_process(_delta: float) -> void:
	frame = int(_reach.has_overlapping_bodies())
