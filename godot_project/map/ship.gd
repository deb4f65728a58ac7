extends PathFollow2D
## Sails round its route, facing the way that it goes.

const SPEED: float = 30.0

@onready var _sprite: Sprite2D = $Sprite


func _physics_process(delta: float) -> void:
	var before: float = position.x
	progress += SPEED * delta
	_sprite.flip_h = position.x < before
