extends CharacterBody3D
## Goes from cell to cell by way of the doors. He holds a stick, which the camera gives its meaning.

const Grounds = preload("res://playtests/3d/grounds.gd")
const SIZE = Vector3(0.7, 1.8, 0.7)

var is_resting = false

var _game
var _dice = RandomNumberGenerator.new()
var _cell = Vector2i.ONE
var _route = []
var _stick = Vector3.ZERO
var _speed = 5.0
var _patience = 0.0
var _glance = 0.0


func _init(game):
	_game = game
	_dice.seed = game.random.randi()
	var shape = game.add("CollisionShape3D", {shape = CapsuleShape3D.new()}, self)
	shape.shape.radius = SIZE.x / 2
	shape.shape.height = SIZE.y
	shape.position.y = SIZE.y / 2
	floor_snap_length = 0.3
	respawn()


func _physics_process(delta):
	_patience -= delta
	_glance -= delta
	if _route.is_empty():
		_plan()
	var toward = (_route[0] - position).slide(Vector3.UP)
	is_resting = toward.length() < 0.4 and _route.size() == 1
	if toward.length() < 0.4 and not is_resting or _patience < 0.0:
		_route.pop_front()
		_patience = _dice.randf_range(2.0, 3.5)
	var basis_of_view = _game.camera.get_move_basis()
	if _glance < 0.0:
		_glance = 0.1
		_stick = Vector3.ZERO if is_resting else basis_of_view.inverse() * toward.normalized()
	var way = basis_of_view * _stick
	var run = velocity.slide(Vector3.UP).move_toward(way * _speed, 40.0 * delta)
	velocity = run + Vector3.UP * (velocity.y - 22.0 * delta)
	if is_on_floor() and way and _dice.randf() < 0.4 * delta:
		velocity.y = 7.0
	if way and not _game.camera.get("turn_target"):
		rotation.y = lerp_angle(rotation.y, atan2(-way.x, -way.z), 1.0 - exp(-10.0 * delta))
	move_and_slide()


func respawn():
	_cell = Vector2i(_dice.randi_range(0, 2), _dice.randi_range(0, 2))
	position = Grounds.middle_of(_cell)
	velocity = Vector3.ZERO
	_route = []


func is_airborne():
	return not is_on_floor()


func _plan():
	var step = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN][_dice.randi() % 4]
	var middle = Grounds.middle_of(_cell)
	_cell = (_cell + step).clampi(0, Grounds.SIDE - 1)
	var next = Grounds.middle_of(_cell)
	var spot = next + Vector3(_dice.randf_range(-4.5, 4.5), 0, _dice.randf_range(-4.5, 4.5))
	_route = [middle, middle.lerp(next, 0.5), next, spot]
	_speed = _dice.randf_range(3.0, 6.5)
	_patience = 3.0
