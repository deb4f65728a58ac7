extends CharacterBody2D
## A hero who is seen from above. He walks in eight directions or with a stick, and dashes.

const SIZE = Vector2(12, 12)
const WHIMS = ["rest", "rest", "dither", "dash", "circle", "peek"]

var mind
var scenery
var facing = 1.0

var _speed
var _grip
var _has_keys
var _way = Vector2.ZERO
var _looks_in = 0.0


func _init(game):
	motion_mode = MOTION_MODE_FLOATING
	_speed = game.pick([70.0, 110.0, 160.0, 300.0])
	_grip = game.pick([800.0, 2500.0, 1e5])
	_has_keys = game.pick([true, false])


func _physics_process(delta):
	mind.think(delta)
	_looks_in -= delta
	if _looks_in <= 0.0:
		_looks_in = 0.15
		_way = _steer()
	if _way.x != 0.0:
		facing = signf(_way.x)
	velocity = velocity.move_toward(_way * _speed, _grip * delta)
	move_and_slide()


func is_airborne():
	return false


func spawn_point(place):
	return mind.layout.rect_of(place).position + Vector2(30, 30)


func stop():
	velocity = Vector2.ZERO


func _steer():
	var angle = position.angle_to_point(mind.waypoint(position, _speed * 0.15 + 8))
	if is_on_wall():
		angle += 0.8
	var way = Vector2.from_angle(snappedf(angle, PI / 4) if _has_keys else angle).snappedf(1e-4)
	match mind.whim:
		"go":
			return way
		"dash":
			return way * minf(3.0, 600.0 / _speed) if mind.side > 0.0 else way
		"dither":
			return Vector2(mind.side, 0)
		"circle":
			return _way.normalized().rotated(PI / 4) if _way else way
	return Vector2.ZERO
