extends "res://support/stage.gd"
## The matrix: this suite's frame rate × ticks × interpolation × how the target moves × every mode.
## All modes run at once, each in its own viewport on the same world.

const Hero = preload("res://support/hero.gd")

const VELOCITY = Vector2(83, 31)
const STEADY = 0.05
const SETTLE_SECONDS = 5

var views = {}


func variants():
	var all = []
	for ticks in [30, 60, 120]:
		for interpolation in ["plain", "interpolated"]:
			for movement in ["physics", "process", "slide", "rigid", "idle_tween", "physics_tween"]:
				all.append([ticks, interpolation, movement])
	return all


func after_each():
	Engine.physics_ticks_per_second = 60


func add_target(movement):
	match movement:
		"physics":
			return add(Mover.new(), {velocity = VELOCITY})
		"process":
			return add(Mover.new(), {velocity = VELOCITY, moves_per_frame = true})
		"slide":
			return add(Hero.new(), {walk = VELOCITY, gravity = 0})
		"rigid":
			var properties = {linear_velocity = VELOCITY, gravity_scale = 0, can_sleep = false}
			var body = add("RigidBody2D", properties)
			body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
			return body
	var node = add("Node2D")
	var tween = node.create_tween()
	if movement == "physics_tween":
		tween.set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(node, "position", VELOCITY * 10, 10)
	return node


func add_view(title, kind, target, properties = {}):
	var own = add("SubViewport", {size = Vector2i(128, 128), world_2d = viewport.world_2d}, self)
	move_child(own, 0)
	views[title] = own
	return add(kind, properties.merged({target = target}), own)


func add_every_mode(target):
	var companion = add("Node2D", {position = Vector2(30, 20)}, target)
	companion.add_to_group("camera_poi")
	add("PoiMarker2D", {position = Vector2(-20, 10)}, target)
	for mode in 4:
		add_view("mode %d" % mode, "TrackingCamera2D", target, {mode = mode})
	add_view("follow_rate", "TrackingCamera2D", target, {mode = 0, follow_rate = 3})
	for smoothing in [false, true]:
		for pair in [
			["RoomCamera2D", {room_size = Vector2(9000, 9000), grid_origin = Vector2(-500, -500)}],
			["LookAheadCamera2D", {}],
			["PoiCamera2D", {}],
			["AimCamera2D", {use_mouse = false, aim_vector = Vector2(0.5, 0.5)}],
			["TwoTargetCamera2D", {second = companion}],
		]:
			var properties = pair[1].merged({position_smoothing_enabled = smoothing})
			add_view("%s %s" % [pair[0], smoothing], pair[0], target, properties)
	var rail = add("Path2D", {curve = Curve2D.new()})
	[-VELOCITY, VELOCITY * 20].map(rail.curve.add_point)
	add_view("rail", "TrackingCamera2D", target, {rail = rail, ease_axes = Vector2(1, 4)})
	add_view("browse", "BrowseCamera2D", target)
	var outline = [Vector2(-900, -900), Vector2(4000, -900), Vector2(-900, 4000)]
	add("ShotZone2D", {outline = outline, zoom = 1.25})
	var shaped = add_view(
		"shaped", "TrackingCamera2D", target, {bounds = add("Polygon2D", {polygon = outline})}
	)
	add("PeekLean2D", {}, shaped)
	add(
		"GroupFraming2D",
		{targets = [target, companion], leaderless = true},
		add_view("leaderless", "TrackingCamera2D", null)
	)
	var combined = add_view("leans", "TrackingCamera2D", target)
	for kind in ["LookAheadLean2D", "PoiLean2D"]:
		add(kind, {}, combined)
	add("GroupFraming2D", {targets = [companion]}, combined)


func test_a_target_at_constant_speed_is_drawn_still(variant):
	Engine.physics_ticks_per_second = variant[0]
	var target = add_target(variant[2])
	var drawn = add(Drawn.new(), {}, target)
	if variant[2] in ["process", "idle_tween"]:
		target.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	add_every_mode(target)
	await wait_physics_frames(SETTLE_SECONDS * variant[0])

	var start_at = drawn.position()
	var spans = {}
	for i in 40:
		await wait_process_frames(1)
		for title in views:
			var point = views[title].canvas_transform * drawn.position()
			spans[title] = spans.get(title, Rect2(point, Vector2.ZERO)).expand(point)
	assert_gt(drawn.position().distance_to(start_at), 10.0, "the target moves")
	assert_almost_eq(spans["mode 0"].position, Vector2(64, 64), 0.001, "locked has no lag")
	var worst = 0.0
	for title in spans:
		assert_lt(spans[title].size.length(), STEADY, title)
		worst = maxf(worst, spans[title].size.length())
	note("worst wobble %.4f px" % worst)
