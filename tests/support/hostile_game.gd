extends "res://support/hostile_values.gd"
## Does at random what games do to cameras, and what they should not.

const Catalog = preload("res://support/catalog.gd")
const Hero = preload("res://support/hero.gd")
const Mover = preload("res://support/mover.gd")
const Scripted = preload("res://support/scripted_lean.gd")

const POPULATION = 40

var viewport = SubViewport.new()
var level
## Cameras that have had no reason to slide or blend since their last snap.
var settled = {}
## The last frame in which the game changed something after the picture was final.
var meddled_in = -1
## This level has a zone's camera, a weight or a priority, so cameras can be mixed at any time.
var has_handovers = false

## With one 3D camera, since a game can have both kinds in one viewport.
var _classes = Catalog.classes().filter(func(kind): return not "3D" in kind) + ["ChaseCamera3D"]
var _props = [Mover, Mover, Hero, Scripted, ReferenceRect, Node3D, Polygon2D, Path2D, Camera2D]
var _mischief_depth = 0


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	viewport.process_mode = PROCESS_MODE_PAUSABLE
	viewport.world_2d = World2D.new()
	viewport.own_world_3d = true
	add_child(viewport)
	change_scene()


func _process(_delta):
	if random.randf() < 0.1:
		do_mischief()


func _exit_tree():
	_free_detached()


func keep_to_3d():
	_classes = Catalog.classes().filter(func(kind): return kind.ends_with("3D"))
	_props = [Node3D, CharacterBody3D, StaticBody3D, Path3D, Camera3D, MeshInstance3D]


## In a signal handler or a script lean, the engine itself refuses `free()` on the busy object.
func do_mischief(is_in_callback = false):
	if _mischief_depth > 2 or not is_inside_tree():
		return
	_mischief_depth += 1
	var roll = random.randf()
	if roll < 0.3:
		set_own_property()
	elif roll < 0.42:
		set_engine_property()
	elif roll < 0.62:
		call_a_method()
	elif roll < 0.74:
		spawn()
	elif roll < 0.82:
		teleport()
	elif roll < 0.88:
		reparent_or_detach()
	elif roll < 0.93:
		destroy(is_in_callback)
	elif roll < 0.94:
		copy_or_save()
	elif roll < 0.96:
		respawn()
	elif roll < 0.998:
		change_time_or_window()
	else:
		change_scene()
	_mischief_depth -= 1


func change_scene():
	if level:
		level.queue_free()
	_free_detached()
	nodes = []
	settled.clear()
	has_handovers = false
	level = Node2D.new()
	viewport.add_child(level)
	for i in POPULATION / 2:
		spawn()


func spawn():
	if nodes.size() > POPULATION:
		return
	var node = pick(_props).new() if random.randf() < 0.4 else ClassDB.instantiate(pick(_classes))
	# Under a Mover, a level is a ship.
	var ship = pick_node("Node2D") if random.randf() < 0.2 else null
	var parent = ship if ship is Mover and ship.position.length() < 1e6 else level
	if node is Mover:
		node.velocity = point()
		node.moves_per_frame = random.randf() < 0.3
	elif node is Scripted:
		node.answer = value_for({type = pick([TYPE_VECTOR2, TYPE_VECTOR2, TYPE_FLOAT])})
		node.action = _sometimes_do_mischief
	elif node is ReferenceRect:
		node.size = point().abs() * 3
	elif node is Polygon2D:
		node.polygon = outline()
	elif node is Path2D:
		node.curve = Curve2D.new()
		Array(outline()).map(node.curve.add_point)
	elif node is Node3D:
		_furnish_3d(node)
	if node is Camera2D and "target" in node:
		node.target = pick_node("Node2D")
		node.bounds = pick_node(pick(["Control", "Control", "Polygon2D"]))
		settled[node.get_instance_id()] = true
	elif node is Camera2D:
		node.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	elif node is Camera3D and "target" in node:
		node.target = pick_node("Node3D")
		node.avoid_walls = random.randf() < 0.5
	elif node.get_class().ends_with("3D"):
		parent = pick_node("Camera3D") if pick_node("Camera3D") and not node is Node3D else level
	elif node is CanvasItem:
		node.position = point()
		node.add_to_group("camera_poi")
	elif pick_node("Camera2D"):
		parent = pick_node("Camera2D")
	if node.get_class() in _classes:
		for info in ClassDB.class_get_signal_list(node.get_class(), true):
			node.connect(info.name, _on_view_updated if info.name == "view_updated" else _on_signal)
	nodes.append(node)
	parent.add_child(node)


## Puts the current camera back into a state in which its bounds can be checked.
func respawn():
	var camera = viewport.get_camera_2d()
	if camera and "target" in camera:
		camera.bounds = pick_node("ReferenceRect")
		camera.bounds_margin = 0
		camera.shake_roll = 0
		camera.snap()
		settle(camera)


## What a save game does, and a game that spawns from a living node.
func copy_or_save():
	var node = pick_node(pick(_classes))
	if not node or node.get_child_count() > 0 or nodes.size() > POPULATION:
		return
	# The engine cannot save a path between nodes that are not in one tree.
	var held = [node]
	for property in Catalog.properties(node.get_class()):
		var value = node.get(property.name)
		held += Array(value) if value is Array else [value]
	if held.any(func(it): return typeof(it) == TYPE_OBJECT and not is_in_tree(it)):
		return
	var scene = PackedScene.new()
	var saves = random.randf() < 0.5
	var copy = scene.instantiate() if saves and scene.pack(node) == OK else node.duplicate(0)
	nodes.append(copy)
	level.add_child(copy)


func is_in_tree(object):
	if not is_instance_valid(object):
		return object == null
	return not object is Node or object.is_inside_tree()


func set_own_property():
	var node = pick_node(pick(_classes))
	if node:
		var property = pick(Catalog.properties(node.get_class()))
		node.set(property.name, value_for(property))
		if property.name in ["camera", "shot_weight", "shot_priority"]:
			has_handovers = true
		if property.name in ["bounds", "bounds_margin", "target"]:
			settled.erase(node.get_instance_id())


## Only to values that a plain Camera2D survives.
func set_engine_property():
	if pick_node("Camera3D") and random.randf() < (0.2 if pick_node("Camera2D") else 1.0):
		_set_engine_property_3d(pick_node("Camera3D"))
	var camera = pick_node("Camera2D")
	if not camera or not "target" in camera:
		return
	var choices = {
		zoom = [Vector2.ONE, Vector2(3, 2), Vector2(-1, 1), Vector2(0.01, 0.01), Vector2(900, 900)],
		offset = [Vector2.ZERO, point()],
		rotation = [0.0, random.randf() * TAU],
		anchor_mode = [0, 1],
		limit_left = [-10_000_000, -10_000_000, 0, 20_000_000],
		position_smoothing_speed = [0.0, 1.0, 5.0],
		drag_left_margin = [0.0, 1.0, -3.0],
		drag_horizontal_offset = [0.0, -1.0, 1.0],
		process_mode = [PROCESS_MODE_INHERIT, PROCESS_MODE_ALWAYS, PROCESS_MODE_DISABLED],
		physics_interpolation_mode = [0, 1, 2],
	}
	for property in Catalog.properties("Camera2D"):
		if property.type == TYPE_BOOL:
			choices[property.name] = [false, true]
	var chosen = pick(choices.keys())
	camera.set(chosen, pick(choices[chosen]))
	# For a moment after a write, `offset` leaves out a shake that the picture has.
	if chosen == "offset":
		settled.erase(camera.get_instance_id())


func call_a_method():
	var node = pick_node(pick(_classes))
	if not node:
		return
	var methods = ClassDB.class_get_method_list(node.get_class(), true).filter(
		func(method): return not method.name.left(4) in ["get_", "set_", "_get"]
	)
	var method = pick(methods)
	if not method:
		return
	if method.name == "snap":
		settle(node)
	elif method.name == "activate":
		settled.erase(node.get_instance_id())
	elif method.name in ["deactivate", "shift_origin"]:
		settled.clear()
	node.callv(method.name, method.args.map(value_for))


func teleport():
	var node = pick_node(pick(["CanvasItem", "Node3D"]))
	if node is Camera2D or node is Camera3D or node == null:
		return
	if node is Node3D:
		var may_be_wild = node.get_class() == "Node3D" and _is_childless(node)
		node.position = Vector3(pick(NUMBERS), 0, 0) if may_be_wild else place()
		node.rotation = place()
	elif node is Mover and _is_childless(node) and random.randf() < 0.3:
		node.position = value_for({type = TYPE_VECTOR2})
	else:
		node.position = point() * pick([1, 1, 100])


func reparent_or_detach():
	var node = pick_node()
	var parent = pick_node() if random.randf() < 0.3 else level
	if not node or node == parent or node.is_ancestor_of(parent):
		return
	if "position" in parent and not parent.position.length() < 1e6:
		return
	unsettle(node)
	if node.get_parent():
		node.get_parent().remove_child(node)
	if random.randf() < 0.8:
		parent.add_child(node)


func destroy(is_in_callback):
	var node = pick_node()
	if not node:
		return
	unsettle(node)
	if is_in_callback or random.randf() < 0.5:
		node.queue_free()
	else:
		node.free()


## A camera whose target is out of the tree holds still, and takes new bounds when that is back.
func settle(camera):
	var target = camera.get("target")
	if target and target.is_inside_tree():
		settled[camera.get_instance_id()] = true
	else:
		settled.erase(camera.get_instance_id())


## Bounds that come or go start a slide.
func unsettle(moved):
	for id in settled.keys():
		var camera = instance_from_id(id)
		var bounds = camera.bounds if camera is Camera2D else null
		if not bounds or moved == bounds or moved.is_ancestor_of(bounds):
			settled.erase(id)


func change_time_or_window():
	match random.randi() % 5:
		0:
			get_tree().paused = random.randf() < 0.2
		1:
			Engine.time_scale = pick([0.0, 0.01, 1.0, 1.0, 1.0, 50.0])
		2:
			viewport.size = Vector2i(point().abs()) + Vector2i(2, 2)
		3:
			viewport.snap_2d_transforms_to_pixel = random.randf() < 0.5
		4:
			get_tree().physics_interpolation = random.randf() < 0.5


func _furnish_3d(node):
	node.position = place()
	if node is Path3D:
		node.curve = Curve3D.new()
		for i in random.randi() % 5:
			node.curve.add_point(place())
	elif node is MeshInstance3D:
		node.mesh = BoxMesh.new()
		node.mesh.size = place().abs() * 3
	elif node is PhysicsBody3D:
		var box = BoxShape3D.new()
		box.size = place().abs() + Vector3.ONE * 0.01
		node.shape_owner_add_shape(node.create_shape_owner(node), box)


func _set_engine_property_3d(camera):
	var choices = {
		projection = [0, 0, 1],
		fov = [1.0, 75.0, 179.0],
		size = [0.01, 10.0, 16000.0],
		keep_aspect = [0, 1],
		h_offset = [0.0, 5.0],
		rotation = [Vector3.ZERO, Vector3(-PI / 2, 0, 0), place()],
		current = [true, false],
		top_level = [true, false],
		process_mode = [PROCESS_MODE_INHERIT, PROCESS_MODE_ALWAYS, PROCESS_MODE_DISABLED],
		physics_interpolation_mode = [0, 1, 2],
	}
	var chosen = pick(choices.keys())
	camera.set(chosen, pick(choices[chosen]))


func _is_childless(node):
	return node.get_child_count() <= int(node is Mover)


func _on_signal(..._arguments):
	do_mischief(true)


func _on_view_updated():
	if random.randf() < 0.01:
		meddled_in = Engine.get_process_frames()
		do_mischief(true)


func _sometimes_do_mischief():
	if random.randf() < 0.05:
		do_mischief(true)


func _free_detached():
	for node in nodes:
		if is_instance_valid(node) and not node.get_parent():
			node.queue_free()
