extends "res://support/level_case.gd"
## Builds a level, packs it, plays it while recording, and compares a review with what was drawn.

const Hero2D = preload("res://support/hero.gd")
const Hero3D = preload("res://recording/runner_3d.gd")

## The suite runs at two frame rates at once.
var file = "user://test_%d.shots" % OS.get_process_id()
var take = ShotRecording.new()
var packed = PackedScene.new()
var random = RandomNumberGenerator.new()
## The view of each frame, and the ticks so far.
var drawn = []
var tick = 0
## Called in each tick with its number.
var script_of_play = func(_tick): pass
var is_3d = false


func before_each():
	random.seed = randi()


func after_each():
	take.stop()
	if is_instance_valid(level):
		level.free()
	DirAccess.remove_absolute(file)
	for action in ["ui_up", "ui_right"]:
		Input.action_release(action)


func build(kind, properties = {}):
	is_3d = kind.ends_with("3D")
	level = Node3D.new() if is_3d else Node2D.new()
	level.name = "Level"
	if is_3d:
		add_box("StaticBody3D", "Floor", Vector3(0, -0.5, 0), Vector3(200, 1, 200))
		for i in 8:
			add_box("StaticBody3D", "Wall%d" % i, Vector3(i * 5 - 18, 2, 3), Vector3(2, 4, 0.5))
		player = add(Hero3D.new(), {name = "Hero", position = Vector3(0, 1, 0)})
		add("Marker3D", {name = "Friend", position = Vector3(4, 1, -6)})
	else:
		add_box("StaticBody2D", "Floor", Vector2(0, 10), Vector2(8000, 20))
		add_box("StaticBody2D", "Ledge", Vector2(200, -24), Vector2(80, 8))
		player = add(Hero2D.new(), {name = "Hero"})
		add("Marker2D", {name = "Friend", position = Vector2(90, -40)}).add_to_group(
			"camera_poi", true
		)
	camera = add(kind, {name = "Camera", target = player}.merged(properties, true))
	if kind == "TwoTargetCamera2D":
		camera.second = level.get_node("Friend")


func add_box(kind, node_name, at, size):
	var shape = BoxShape3D.new() if is_3d else RectangleShape2D.new()
	shape.size = size
	var body = add(kind, {name = node_name, position = at})
	add("CollisionShape3D" if is_3d else "CollisionShape2D", {shape = shape}, body)
	return body


func pack(root):
	for node in root.find_children("*", "", true, false):
		if node.get_parent().name != "Hero" or node.get_class().contains("Camera"):
			node.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	return scene


## The level as it was before the play, after `edit` has changed it.
func edited(edit):
	var copy = packed.instantiate()
	edit.call(copy)
	var scene = pack(copy)
	copy.free()
	return scene


## The recording starts after `lead_in` ticks.
func play(ticks, lead_in = 0):
	packed = pack(level)
	level.process_mode = PROCESS_MODE_PAUSABLE
	add_child(level)
	var clock = add_child_autofree(TrackingCamera2D.new())
	clock.enabled = false
	clock.view_updated.connect(_note_view)
	for i in lead_in + ticks:
		if i == lead_in:
			take.start(level)
		await wait_physics_frames(1)
		tick = i
		_move()
		script_of_play.call(i)
	take.stop()
	clock.queue_free()


func vector(x, y):
	return Vector3(x / 20.0, -y / 20.0, 0) if is_3d else Vector2(x, y)


func send_mouse(at, by, buttons = 0):
	var motion = InputEventMouseMotion.new()
	motion.position = at
	motion.relative = by
	motion.button_mask = buttons
	get_viewport().push_input(motion, true)


func send_button(button, at, is_pressed = true):
	var click = InputEventMouseButton.new()
	click.button_index = button
	click.position = at
	click.pressed = is_pressed
	get_viewport().push_input(click, true)


func gap(a, b):
	if a is Vector2:
		return a.distance_to(b)
	return maxf(a.origin.distance_to(b.origin), (a * Vector3.ONE).distance_to(b * Vector3.ONE))


func largest_gap(views):
	assert_eq(views.size(), drawn.size(), "frames")
	return (
		range(mini(views.size(), drawn.size())).map(func(i): return gap(views[i], drawn[i])).max()
	)


func assert_replays(scene = packed):
	var result = await take.review(scene)
	var most = 0.001 if is_3d else 0.01
	var frames = range(mini(drawn.size(), result.views.size()))
	var first = frames.find_custom(func(i): return gap(result.views[i], drawn[i]) > most)
	var both = [first, result.views[first], drawn[first]] if first >= 0 else [0, "", result.error]
	assert_lt(largest_gap(result.views), most, "from frame %d: %s for %s" % both)
	return result


func _move():
	if not is_instance_valid(player):
		return
	if tick % 40 == 0:
		var way = Vector2.from_angle(random.randf() * TAU)
		player.walk = (
			Vector3(way.x, 0, way.y) * 5 if is_3d else Vector2(signf(way.x + 0.5) * 120, 0)
		)
	if tick % 55 == 20 and player.is_on_floor():
		player.velocity.y = 5.0 if is_3d else -230.0


func _note_view():
	if not take.is_recording():
		return
	var viewport = get_viewport()
	if is_3d:
		drawn.append(viewport.get_camera_3d().get_camera_transform())
	else:
		var middle = viewport.get_visible_rect().size / 2
		drawn.append(viewport.canvas_transform.affine_inverse() * middle)
