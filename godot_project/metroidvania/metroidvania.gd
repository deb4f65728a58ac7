extends Node2D
## Names each room on entry, and grants the double jump that the shaft takes.

const Hud: GDScript = preload("res://shared/hud.gd")
const Jumper: GDScript = preload("res://shared/jumper.gd")

@onready var _hero: Jumper = $Hero
@onready var _camera: RoomCamera2D = $Camera
@onready var _hud: Hud = $Hud


func _ready() -> void:
	for room: RoomRegion2D in $Rooms.get_children():
		room.entered.connect(func() -> void: _hud.title = "The " + room.name)


func _on_orb_taken() -> void:
	_hero.air_jumps = 1
	_hud.title = "Double jump! Now climb the shaft"
	_camera.shake(0.9)
