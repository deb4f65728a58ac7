extends Sprite2D
## Plays its frames in turn.

@export var frames_per_second: float = 6.0
## When off, the sprite is freed after its last frame.
@export var loops: bool = true

var _time: float = 0.0


func _process(delta: float) -> void:
	_time += delta
	var index: int = int(_time * frames_per_second)
	if loops or index < hframes:
		frame = index % hframes
	else:
		queue_free()
