extends Sprite2D
## The cursor, on a CanvasLayer. It follows the mouse or the right stick, whichever was used last.

const STICK_REACH: float = 56.0

@export var hero: Node2D

## From the hero to the cursor.
var aim: Vector2 = Vector2.RIGHT

var _uses_mouse: bool = false


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_uses_mouse = true


func _process(_delta: float) -> void:
	var stick: Vector2 = Input.get_vector("aim_left", "aim_right", "aim_up", "aim_down")
	var hero_on_screen: Vector2 = hero.get_global_transform_with_canvas().origin
	if stick != Vector2.ZERO:
		_uses_mouse = false
		aim = stick * STICK_REACH
	elif _uses_mouse:
		aim = get_global_mouse_position() - hero_on_screen
	visible = _uses_mouse or stick != Vector2.ZERO
	position = hero_on_screen + aim
