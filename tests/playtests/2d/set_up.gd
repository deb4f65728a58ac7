extends RefCounted
## Draws a camera as a person might set it up: its class, its easing, its walls and its techniques.

const Layout = preload("res://playtests/2d/layout.gd")
const Places = preload("res://playtests/2d/places.gd")

const CAMERAS = {
	RoomCamera2D = 0.14,
	LookAheadCamera2D = 0.14,
	PoiCamera2D = 0.08,
	AimCamera2D = 0.1,
	BrowseCamera2D = 0.04,
}


class FacingLean:
	extends CustomLean2D
	var game
	var _facing = 0

	func _get_lean(_delta):
		if _facing != game.hero.facing:
			game.flag(FollowcamJudge.EVENT)
		_facing = game.hero.facing
		return Vector2(_facing * 20, 0)


var game
var camera
var places
## The lean nodes that a game may turn off and on.
var leans = []

var _aim = Vector2.ZERO
var _aim_goal = Vector2.ZERO
var _aim_left = 0.0
var _peeked_at = -INF


func _init(played):
	game = played
	if game.friend and game.draws("MergingSplitView", 0.1):
		var targets = [game.hero, game.friend]
		game.add(
			"MergingSplitView", {targets = targets, zoom = Vector2.ONE * game.zoom}, game.level
		)
		return
	_add_camera()
	if game.preset:
		_use_preset()
		return
	_choose_easing()
	_choose_framing()
	places = Places.new(game)
	var rooms = _technique("RoomCamera2D", "RoomFraming2D", 0.15)
	places.choose_walls(rooms)
	_choose_look_ahead(_technique("LookAheadCamera2D", "LookAheadLean2D", 0.4))
	places.choose_points(_technique("PoiCamera2D", "PoiLean2D", 0.15))
	_choose_aim(_technique("AimCamera2D", "AimLean2D", 0.12))
	if game.friend:
		_choose_group(_technique("TwoTargetCamera2D", "GroupFraming2D", 0.9))
	if game.genre != "car" and game.draws("PeekLean2D", 0.25):
		game.controls.append(_peek.bind(game.add("PeekLean2D", {}, camera)))
	if game.draws("CustomLean2D", 0.1):
		leans.append(game.add(FacingLean.new(), {game = game}, camera))


func _use_preset():
	game.Presets.apply(game.preset, camera)
	places = Places.new(game)
	places.choose_walls(game.Presets.holder(camera, "RoomFraming2D"))
	_choose_aim(game.Presets.holder(camera, "AimLean2D"))
	var peek = game.Presets.holder(camera, "PeekLean2D")
	if peek:
		game.controls.append(_peek.bind(peek))


func _add_camera():
	var kind = "TrackingCamera2D"
	var chances = {TwoTargetCamera2D = 0.5 if game.friend else 0.0}.merged(CAMERAS)
	for other in chances:
		if game.draws(str(other), chances[other]):
			kind = str(other)
			break
	var parent = game.hero if game.draws("under_the_hero", 0.3) else game.level
	camera = game.add(kind, {target = game.hero, zoom = Vector2.ONE * game.zoom}, parent)
	camera.debug_draw = DisplayServer.get_name() != "headless"
	game.camera = camera
	if game.draws("first_in_the_tree", 0.5):
		parent.move_child(camera, 0)
	if game.genre == "car" and parent == game.hero and game.draws("turns_with_the_car", 0.6):
		var is_smooth = game.pick([true, false])
		game.tune(camera, {ignore_rotation = false, rotation_smoothing_enabled = is_smooth})
	elif game.genre != "car" and game.draws("tilted", 0.04):
		game.tune(camera, {ignore_rotation = false, rotation_degrees = game.pick([-15, 5, 15])})


func _choose_easing():
	if camera is TrackingCamera2D and game.draws("mode", 0.6):
		game.tune(camera, {mode = game.pick([0, 2, 3])})
	elif not camera is TrackingCamera2D and game.draws("dead_zone", 0.15):
		camera.drag_horizontal_enabled = true
		camera.drag_vertical_enabled = true
	if game.draws("follow_rate", 0.3):
		game.tune(camera, {follow_rate = game.between(2.5, 15)})
	elif game.draws("smoothing", 0.25):
		var speed = game.between(2.5, 10)
		game.tune(camera, {position_smoothing_enabled = true, position_smoothing_speed = speed})
	if game.draws("ease_axes", 0.1):
		game.tune(camera, {ease_axes = game.pick([Vector2(1, 4), Vector2(2, 1), Vector2(1, 0)])})
	if game.genre == "platformer" and game.draws("fall_ease", 0.1):
		game.tune(camera, {fall_ease = game.pick([2.0, 4.0])})
	if game.draws("lean_rate", 0.08):
		game.tune(camera, {lean_rate = game.between(3, 8)})


func _choose_framing():
	camera.ground_lock = game.genre == "platformer" and game.draws("ground_lock", 0.55)
	if game.draws("follow_offset", 0.25):
		game.tune(camera, {follow_offset = Vector2(game.pick([0, 0, 30]), game.pick([-15, -27]))})
	if game.genre == "car" and camera.ignore_rotation and game.draws("rotate_with_target", 0.3):
		game.tune(camera, {rotate_with_target = true, rotation_degrees = 90})
	if game.draws("safe_area", 0.06):
		var free = game.pick([Vector2(0.75, 1), Vector2(1, 0.85)])
		var anchors = {anchor_right = free.x, anchor_bottom = free.y}
		camera.safe_area = game.add("Control", anchors, game.add("CanvasLayer", {}, game.level))
		game.judge.set_safe_area(Rect2(Vector2.ZERO, free))
	if game.draws("screen_margin", 0.1):
		game.tune(camera, {screen_margin = game.pick([0.02, 0.1, 0.2])})


## The node that has this technique, if any has.
func _technique(camera_class, lean_class, chance):
	if camera.is_class(camera_class):
		return camera
	if not game.draws(lean_class, chance):
		return null
	var lean = game.add(lean_class, {}, camera)
	if lean_class != "RoomFraming2D":
		leans.append(lean)
	return lean


func _choose_look_ahead(node):
	if node == null:
		return
	if game.draws("lead_distance", 0.4):
		var distance = game.between(20, 60)
		game.tune(node, {lead_distance = distance, lead_rate = game.between(2, 3.5)})
	if game.draws("hold_lead", 0.3):
		game.tune(node, {hold_lead = true, turn_distance = game.pick([0, 16, 24])})
	if game.draws("lead_axes", 0.25):
		game.tune(node, {lead_axes = Vector2(1, game.pick([0.0, 0.5]))})
	if game.draws("lead_time", 0.7 if game.genre == "car" else 0.1):
		game.tune(node, {lead_time = game.between(0.2, 0.5)})


func _choose_group(node):
	if node == null:
		return
	if node == camera:
		node.second = game.friend
	else:
		node.add_target(game.friend)
		if game.draws("weights", 0.2):
			node.set_weight(game.friend, game.pick([0.4, 2.0]))
	if game.draws("padding", 0.3):
		game.tune(node, {padding = game.between(60, 160), max_view = game.pick([480, 640])})
	if game.zoom in [2.0, 4.0] and game.draws("whole_zoom_steps", 0.2):
		node.whole_zoom_steps = true


func _choose_aim(node):
	if node == null:
		return
	game.use_stream("aim")
	var dice = RandomNumberGenerator.new()
	dice.seed = game.random.randi()
	var has_stick = game.draws("stick", 0.5)
	node.use_mouse = not has_stick
	game.controls.append(_move_aim.bind(node.get_instance_id(), dice, has_stick))


## A hand moves the stick or the mouse to somewhere new, and lets go of it while the hero rests.
func _move_aim(delta, id, dice, has_stick):
	var node = instance_from_id(id)
	_aim_left -= delta
	if _aim_left <= 0.0 and game.hero.mind.whim != "rest":
		_aim_left = dice.randf_range(0.3, 1.5)
		_aim_goal = Vector2.from_angle(dice.randf() * TAU) * minf(dice.randf() * 2.0, 1.0)
	var step = _aim.move_toward(_aim_goal, 12.0 * delta) - _aim
	if node == null or step == Vector2.ZERO:
		return
	_aim += step
	if has_stick:
		node.aim_vector = _aim
		game.judge.ask(step.length() * 0.25 / (1.0 - node.stick_dead_zone), 0, 0)
		return
	var size = Vector2(game.viewport.size)
	var motion = InputEventMouseMotion.new()
	motion.position = size * (Vector2.ONE + _aim * 0.9) / 2
	game.viewport.push_input(motion, true)
	game.judge.ask((step * 0.45 * size).length() / size.y * node.aim_share, 0, 0)


func _peek(delta, node):
	var mind = game.hero.mind
	var way = Vector2.DOWN if mind.spot.x > 0.4 else Vector2.UP
	node.peek_vector = way if mind.whim == "peek" else Vector2.ZERO
	if node.peek_vector:
		_peeked_at = game.time
	if game.time - _peeked_at < 0.05:
		game.judge.ask(40.0 / 128.0 * node.peek_rate * delta, 0, 0)
