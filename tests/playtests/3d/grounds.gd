extends Node3D
## Nine cells for a hero on foot: yards, rooms, pillars, stairs and lifts, with doors between them.

const CELL = 12.0
const SIDE = 3
const HEIGHT = 3.2
const MAKES = ["boxes", "meshes", "csg", "grid_map"]

var _game
var _make


func _init(game):
	_game = game
	game.use_stream("level")
	_make = game.pick(MAKES)
	game.mention(_make)
	var width = CELL * SIDE
	add_solid(Vector3(CELL, -0.5, CELL), Vector3(width + 40, 1, width + 40))
	for feature in ["doors", "ceilings", "pillars", "stairs", "lifts"]:
		if game.draws(feature, 0.5):
			call("_add_" + feature)


static func middle_of(cell):
	return Vector3(cell.x, 0, cell.y) * CELL


func add_solid(at, size, tilt = 0.0):
	var placed = {position = at, rotation = Vector3(tilt, 0, 0)}
	if _make == "csg":
		return _game.add("CSGBox3D", placed.merged({size = size, use_collision = true}), self)
	var mesh = BoxMesh.new()
	mesh.size = size
	var shape = mesh.create_trimesh_shape() if _make == "meshes" else BoxShape3D.new()
	if shape is BoxShape3D:
		shape.size = size
	if _make != "grid_map":
		var body = _game.add("StaticBody3D", placed, self)
		_game.add("CollisionShape3D", {shape = shape}, body)
		return body
	var library = MeshLibrary.new()
	library.create_item(0)
	library.set_item_shapes(0, [shape, Transform3D.IDENTITY])
	var centred = {cell_center_x = false, cell_center_y = false, cell_center_z = false}
	var grid = _game.add("GridMap", placed.merged(centred).merged({mesh_library = library}), self)
	grid.set_cell_item(Vector3i.ZERO, 0)
	return grid


func _some_cells(count):
	var cells = {}
	for i in count:
		cells[Vector2i(_game.pick(range(SIDE)), _game.pick(range(SIDE)))] = true
	return cells.keys().map(middle_of)


func _add_doors():
	for middle in _some_cells(5):
		var across = _game.pick([Vector3.RIGHT, Vector3.BACK])
		var along = Vector3(1, 0, 1) - across
		var width = _game.between(1.4, 3.0)
		var door = middle + across * CELL / 2
		var size = func(length, height): return across * 0.3 + along * length + Vector3.UP * height
		for way in [-1, 1]:
			var at = door + along * way * (CELL + width) / 4 + Vector3.UP * HEIGHT / 2
			add_solid(at, size.call((CELL - width) / 2, HEIGHT))
		add_solid(door + Vector3.UP * (HEIGHT - 0.4), size.call(width, 0.8))


func _add_ceilings():
	for middle in _some_cells(2):
		add_solid(middle + Vector3.UP * _game.pick([2.6, HEIGHT + 0.15]), Vector3(CELL, 0.3, CELL))


func _add_pillars():
	for middle in _some_cells(3):
		var width = _game.between(0.3, 1.0)
		for corner in [Vector3(-3, 0, -3), Vector3(3, 0, 3), Vector3(-3, 0, 3)]:
			add_solid(middle + corner + Vector3.UP * HEIGHT / 2, Vector3(width, HEIGHT, width))


## A slope up to a ledge, beside the ways between the doors.
func _add_stairs():
	for middle in _some_cells(2):
		add_solid(middle + Vector3(3.8, 0.75, -4.6), Vector3(2.4, 1.5, 2.0))
		add_solid(middle + Vector3(3.8, 0.56, -2.2), Vector3(2.4, 0.3, 3.4), 0.46)


func _add_lifts():
	for middle in _some_cells(1):
		var lift = _game.add(
			"AnimatableBody3D", {position = middle + Vector3(-3.5, -0.1, -4.5)}, self
		)
		_game.add("CollisionShape3D", {shape = BoxShape3D.new()}, lift).shape.size = Vector3(
			2, 0.2, 2
		)
		var move = func(_delta): lift.position.y = 0.3 - 0.4 * cos(_game.time * 1.5)
		_game.controls.append(move)
