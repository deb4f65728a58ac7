extends Node3D
## Each sheep that is found joins the group that the view keeps in sight.

const Runner: GDScript = preload("res://third_person/runner.gd")
const Sheep: GDScript = preload("res://isometric/sheep.gd")

@onready var _flock: GroupFraming3D = $Camera/Flock
@onready var _runner: Runner = $Runner


func _ready() -> void:
	_runner.controls_basis = Basis(Vector3.UP, PI / 4.0)
	for sheep: Sheep in $Sheep.get_children():
		sheep.shepherd = _runner
		sheep.found.connect(_flock.add_target.bind(sheep))
