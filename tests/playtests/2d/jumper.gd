extends CharacterBody2D
## A platformer's hero. He runs, jumps short and full, jumps off walls, climbs, rides and drops.

const Layout = preload("res://playtests/2d/layout.gd")
const Scenery = preload("res://playtests/2d/scenery.gd")

const SIZE = Vector2(10, 14)
const WHIMS = ["rest", "rest", "hop", "hop", "jump", "dither", "peek", "ride"]
const CLIMB = 70.0

var mind
var scenery
var facing = 1.0
var is_climbing = false

var _run
var _grip
var _gravity
var _jump
var _fastest_fall
var _rise_left = 0.0
var _wall_jump_side = 0.0
var _drops_until = -INF


func _init(game):
	_run = game.pick([90.0, 120.0, 160.0, 220.0, 300.0])
	_grip = game.pick([900.0, 2000.0, 1e5])
	_gravity = game.pick([700.0, 980.0, 1300.0])
	_jump = sqrt(2.0 * _gravity * game.pick([46.0, 60.0, 82.0]))
	_fastest_fall = game.pick([320.0, 500.0, 900.0])


func _physics_process(delta):
	mind.think(delta)
	is_climbing = false
	var way = _steer()
	if way != 0.0:
		facing = signf(way)
	velocity.x = move_toward(velocity.x, way * _run, _grip * delta)
	_rise_left -= delta
	var weight = 3.0 if velocity.y < 0.0 and _rise_left < 0.0 else 1.0
	if not is_climbing:
		velocity.y = minf(velocity.y + _gravity * weight * delta, _fastest_fall)
	collision_mask = 1 if _feet() < _drops_until else 1 | Scenery.ONE_WAY
	move_and_slide()
	if is_on_floor():
		_drops_until = -INF
		_wall_jump_side = 0.0


func is_airborne():
	return not is_on_floor() and not is_climbing


func spawn_point(place):
	return Vector2(scenery.holes[place.x], mind.layout.floor_of(place.y) - SIZE.y / 2 - 0.1)


func stop():
	velocity = Vector2.ZERO
	_drops_until = -INF


func _feet():
	return position.y + SIZE.y / 2


## Returns how hard to run, from -1 to 1.
func _steer():
	var here = mind.layout.place_of(Vector2(position.x, _feet() + Layout.WALL - 1))
	if mind.whim in ["hop", "jump"] and mind.random.randf() < 0.1:
		_leap(mind.random.randf() < 0.6)
	if mind.whim == "ride" and here in scenery.rafts:
		var raft = scenery.rafts[here].position
		if absf(raft.x - position.x) < 20 and _feet() > raft.y + 2:
			_leap(true)
		return _toward(raft.x) if _feet() > raft.y + 2 else 0.0
	if mind.whim in ["go", "hop", "ride"]:
		return _travel(here)
	return mind.side if mind.whim == "dither" else 0.0


func _travel(here):
	var layout = mind.layout
	var next = layout.step_toward(here, mind.goal)
	if is_on_wall():
		_leap(true)
	if next.y < here.y and here in scenery.ways_up:
		return _climb(scenery.ways_up[here], scenery.holes[here.x])
	if next.y > here.y and here in layout.places:
		if absf(scenery.holes[here.x] - position.x) < 12:
			var row = mind.goal.y if mind.goal.x == here.x else 0
			_drops_until = layout.floor_of(row) - 20
		return _toward(scenery.holes[here.x])
	if _feet() < _drops_until:
		return 0.0
	var x = (next.x + mind.spot.x) * layout.cell.x
	if next == here and absf(x - position.x) < 14:
		mind.choose_goal()
	return _toward(x)


func _climb(way, x):
	var is_there = absf(x - position.x) < 12
	if way == "chimney" and is_on_wall_only() and absf(x - position.x) < Scenery.HOLE / 2:
		_wall_jump_side = get_wall_normal().x
		velocity = Vector2(_wall_jump_side * _run, -_jump)
		_rise_left = 1.0
	elif is_there and way == "ladder":
		is_climbing = true
		velocity.y = -CLIMB
		_rise_left = 1.0
	elif is_there and way != "lift" and is_on_floor():
		_leap(true)
	elif way == "chimney" and is_there and _wall_jump_side == 0.0:
		_wall_jump_side = mind.side
	return _wall_jump_side if _wall_jump_side != 0.0 else _toward(x)


func _leap(is_full):
	if is_on_floor():
		velocity.y = -_jump
		_rise_left = 1.0 if is_full else 0.08


func _toward(x):
	var gap = x - position.x
	var stopping = velocity.x * absf(velocity.x) / (2.0 * _grip)
	return signf(gap) if absf(gap - stopping) > 8 else 0.0
