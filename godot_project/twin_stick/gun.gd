extends Node2D
## Points at the cursor, and fires on a click or with the right stick pushed far.

signal recoiled(push: Vector2)

const Reticle: GDScript = preload("res://shared/reticle.gd")
const BOLT: PackedScene = preload("res://twin_stick/bolt.tscn")
const RELOAD_TIME: float = 0.14
const RECOIL: float = 1.5

@export var reticle: Reticle

var _wait: float = 0.0

@onready var _muzzle: Marker2D = $Muzzle


func _physics_process(delta: float) -> void:
	rotation = reticle.aim.angle()
	_wait -= delta
	var tilt: float = Input.get_vector("aim_left", "aim_right", "aim_up", "aim_down").length()
	if _wait <= 0.0 and (Input.is_action_pressed("fire") or tilt > 0.6):
		_wait = RELOAD_TIME
		var bolt: Node2D = BOLT.instantiate()
		bolt.transform = _muzzle.global_transform
		owner.add_child(bolt)
		recoiled.emit(-transform.x * RECOIL)
