extends Node2D
## Swings about the place where it starts.

@export var reach: Vector2 = Vector2(32, 0)
## Seconds for one swing there and back, on each axis.
@export var period: Vector2 = Vector2(6, 3)

var _time: float = 0.0

@onready var _home: Vector2 = position


func _physics_process(delta: float) -> void:
	_time += delta
	position = _home + reach * Vector2(sin(_time * TAU / period.x), sin(_time * TAU / period.y))
