extends "res://support/level_case.gd"
## A player in a 128 × 128 px viewport, and ways to measure what is drawn there.

const Drawn = preload("res://support/drawn.gd")
const Mover = preload("res://support/mover.gd")

const CAMERAS = [
	"TrackingCamera2D",
	"RoomCamera2D",
	"LookAheadCamera2D",
	"PoiCamera2D",
	"AimCamera2D",
	"TwoTargetCamera2D",
]

var viewport


## Variants for a file whose tests hold for every camera.
func every_camera():
	var all = []
	for kind in CAMERAS:
		all += [[kind, "plain"], [kind, "interpolated"]]
	return all


func build_level():
	viewport = add_child_autofree(SubViewport.new())
	viewport.size = Vector2i(128, 128)
	viewport.world_2d = World2D.new()
	level = Node2D.new()
	viewport.add_child(level)
	player = add_mover()


func add_mover(position = Vector2.ZERO):
	return add(Mover.new(), {position = position})


func add_region(rect, properties = {}, parent = level):
	var placed = {position = rect.position, size = rect.size}
	return add("RoomRegion2D", properties.merged(placed), parent)


## A locked camera that is not current, on a target of its own.
func add_locked(position, properties = {}):
	var locked = {mode = TrackingCamera2D.MODE_LOCKED, target = add_mover(position)}
	return add("TrackingCamera2D", locked.merged(properties, true))


## The centre now, and as each of the next frames is drawn.
func drawn_frames(count):
	var centres = [centre()]
	for i in count:
		await wait_process_frames(1)
		centres.append(centre())
	return centres


## Adds a camera, and waits until it has been drawn at rest.
func start(kind, properties = {}):
	add_camera(kind, properties)
	await wait_physics_frames(2)


func start_locked(properties = {}):
	await start("TrackingCamera2D", {mode = TrackingCamera2D.MODE_LOCKED}.merged(properties, true))


## The centre of each of the next ticks as it is drawn. At 60 fps over 60 ticks, interpolation draws
## a tick one frame later, so this takes one tick more.
func trace(ticks):
	var centres = []
	for i in ticks + int(get_tree().physics_interpolation):
		await wait_physics_frames(1)
		centres.append(centre())
	return centres.slice(-ticks)


func centre_after(ticks):
	return (await trace(ticks))[-1]


func centre():
	return view().get_center()


## The upright box round the part of the world that is drawn.
func view():
	return viewport.canvas_transform.affine_inverse() * viewport.get_visible_rect()


func on_screen(mover):
	return viewport.canvas_transform * mover.drawn.position()


func move_mouse(position):
	var motion = InputEventMouseMotion.new()
	motion.position = position
	viewport.push_input(motion, true)


func assert_view_inside(rect, text = ""):
	assert_true(rect.grow(0.01).encloses(view()), "%s is outside %s. %s" % [view(), rect, text])


func assert_on_screen(mover, margin = 0.05):
	var size = viewport.get_visible_rect().size
	var inside = Rect2(size * margin, size * (1.0 - 2.0 * margin)).grow(0.02)
	assert_true(inside.has_point(on_screen(mover)), "drawn at %s" % on_screen(mover))


func largest_step(points):
	var largest = 0.0
	for i in range(1, points.size()):
		largest = maxf(largest, points[i].distance_to(points[i - 1]))
	return largest


## Counts from 1. 0 if it never is.
func first_tick_within(distance, goal, points):
	return points.find_custom(func(point): return point.distance_to(goal) <= distance) + 1
