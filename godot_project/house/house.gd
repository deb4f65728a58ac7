extends Node3D
## Each room's zone has a camera that stands and watches. A conversation cuts between two more.

const Runner: GDScript = preload("res://third_person/runner.gd")
const LINES: Array[String] = [
	"Keeper: Who has been moving my cameras?",
	"You: Nobody. They turn by themselves.",
	"Keeper: With no script? Then you may stay.",
]

@onready var _camera: TrackingCamera3D = $Camera
@onready var _runner: Runner = $Runner
@onready var _shots: Array[TrackingCamera3D] = [$KeeperShot, $RunnerShot]


func _physics_process(_delta: float) -> void:
	# After a cut, this holds the old directions until the player stops.
	_runner.controls_basis = _camera.get_move_basis()


func _on_rug_body_entered(body: Node3D) -> void:
	if body != _runner:
		return
	_runner.set_physics_process(false)
	_runner.velocity = Vector3.ZERO
	_runner.rotation.y = -PI / 2.0
	var title: String = $Hud.title
	for index: int in LINES.size():
		_shots[index % 2].activate(0.0)
		$Hud.title = LINES[index]
		await create_tween().tween_interval(2.0).finished
	_shots[1].deactivate(0.0)
	_shots[0].deactivate(0.6)
	$Hud.title = title
	_runner.set_physics_process(true)
