extends "res://playtests/game.gd"
## A 3D game: a hero on foot or a car, and the camera that `set_up.gd` draws for it.

const Car = preload("res://playtests/3d/car.gd")
const Grounds = preload("res://playtests/3d/grounds.gd")
const Runner = preload("res://playtests/3d/runner.gd")
const SetUp = preload("res://playtests/3d/set_up.gd")

## A longer move of the eye in one frame, in metres, is counted as a jump.
const JUMP = 0.5

var level = Node3D.new()
var hero
var camera
## A second node that the view shows, if there is one.
var companion
## Called in each tick of play, with its length.
var controls = []
## How fast the player is turning the camera, in degrees a second.
var turning = 0.0

var _set_up_3d
var _drawn_at
var _eye_at
var _jumps = 0
var _eye = PhysicsShapeQueryParameters3D.new()


func _physics_process(delta):
	super(delta)
	if hero.can_process():
		for control in controls:
			control.call(delta)


func build():
	viewport.own_world_3d = true
	viewport.size = Vector2i(640, 360)
	show_viewport()
	_eye.shape = SphereShape3D.new()
	_eye.shape.radius = 0.02
	use_stream("genre")
	if preset == "Car" or not preset and draws("car", 0.25):
		hero = Car.new(self)
		level.add_child(hero.ground)
	else:
		level.add_child(Grounds.new(self))
		use_stream("hero")
		hero = Runner.new(self)
	hero.collision_layer = 2
	level.add_child(hero)
	_set_up_3d = SetUp.new(self)
	viewport.add_child(level)


func result():
	return super().merged({jumps = _jumps})


func show_to_judge(seconds, flags):
	var place = hero.get_global_transform_interpolated()
	travel += place.origin.distance_to(_drawn_at if _drawn_at != null else place.origin)
	_drawn_at = place.origin
	var middle = place * (Vector3.ZERO if hero is Car else Vector3.UP * hero.SIZE.y / 2)
	var view = camera.get_camera_transform()
	_jumps += int(_eye_at != null and view.origin.distance_to(_eye_at) > JUMP)
	_eye_at = view.origin
	var body = AABB(middle - hero.SIZE / 2, hero.SIZE)
	var space = level.get_world_3d().direct_space_state
	var is_covered = func(share):
		var ray = PhysicsRayQueryParameters3D.create(
			view.origin, middle + Vector3.UP * hero.SIZE.y * share, 1
		)
		return not space.intersect_ray(ray).is_empty()
	if camera.avoid_walls:
		_eye.transform.origin = view.origin
		_eye.collision_mask = 1
		flags |= FollowcamJudge.OUTSIDE if space.intersect_shape(_eye, 1) else 0
		flags |= FollowcamJudge.COVERED if [0.0, 0.45, -0.4].all(is_covered) else 0
	flags |= FollowcamJudge.AIRBORNE if hero.is_airborne() else 0
	flags |= 0 if camera.wall_steering else FollowcamJudge.MAY_COME_IN
	judge.ask(0, turning * seconds, 0)
	if companion:
		judge.add_companion(companion.get_global_transform_interpolated().origin)
	judge.add_3d(
		seconds, view, camera.get_camera_projection(), body, place.basis.get_euler().y, flags
	)
	if not is_traced:
		return ""
	var angles = view.basis.get_euler() * 180 / PI
	return (
		"eye %.2v angles %.1v hero %.2v, %.2f m"
		% [view.origin, angles, place.origin, view.origin.distance_to(middle)]
	)
