extends RigidBody2D
## A car that is seen from above, with its nose up. It skids, brakes, crashes and backs away.

const SIZE = Vector2(12, 18)
const WHIMS = ["rest", "dither", "circle", "go"]

var mind
var scenery
var facing = 1.0

var _top_speed
var _grip
var _stuck_for = 0.0
var _backs_for = 0.0


func _init(game):
	gravity_scale = 0.0
	can_sleep = false
	_top_speed = game.pick([180.0, 300.0, 450.0])
	_grip = game.pick([3.0, 10.0])


func _physics_process(delta):
	mind.think(delta)
	var nose = -transform.y
	var speed = linear_velocity.dot(nose)
	var wheel = clampf(nose.angle_to(mind.waypoint(position, 90) - position) * 2.0, -1.0, 1.0)
	var wanted = _top_speed * (1.0 - 0.6 * absf(wheel))
	_stuck_for = _stuck_for + delta if absf(speed) < 15 and mind.whim != "rest" else 0.0
	_backs_for = 0.8 if _stuck_for > 0.4 else _backs_for - delta
	if mind.whim == "rest":
		wanted = 0.0
	elif _backs_for > 0.0:
		wanted = -80.0
	elif mind.whim != "go":
		wheel = mind.side if mind.whim == "dither" else 1.0
	var skid = linear_velocity - nose * speed
	apply_central_force(nose * clampf((wanted - speed) * 6.0, -600, 350) - skid * _grip)
	var turning = wheel * 3.0 * minf(absf(speed) / 80.0, 1.0)
	angular_velocity = lerpf(angular_velocity, turning, 0.2)
	facing = signf(nose.x)


func is_airborne():
	return false


func spawn_point(place):
	return mind.layout.rect_of(place).position + Vector2(50, 50)


func stop():
	linear_velocity = Vector2.ZERO
	angular_velocity = 0.0
	PhysicsServer2D.body_set_state(get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, transform)
