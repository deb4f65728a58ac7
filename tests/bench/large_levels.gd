extends "res://bench/bench.gd"
## What a camera costs among many things, or large ones.

const Plain = preload("res://bench/plain_scripts.gd")


class EachTick:
	extends Node
	var work

	func _physics_process(_delta):
		work.call()


func run():
	await compare_points()
	await compare_moving_points()
	await compare_regions()
	await compare_loading()
	await time_shapes_and_zones()
	await compare_gizmos()
	await find_tile_hitches()
	await compare_digging()
	compare_adding()


func each_tick(target, work):
	var node = EachTick.new()
	node.work = work
	target.add_sibling(node)


func tiles(target, shape, side):
	var source = TileSetAtlasSource.new()
	source.texture = PlaceholderTexture2D.new()
	source.texture.size = Vector2(16, 16)
	source.create_tile(Vector2i.ZERO)
	var layer = TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.tile_shape = shape
	layer.tile_set.add_source(source, 0)
	for i in side * side:
		layer.set_cell(Vector2i(i % side - side / 2, i / side - side / 2), 0, Vector2i.ZERO)
	target.add_sibling(layer)
	return layer


func compare_points():
	var cases = {
		"script": among.bind("Node2D", 10_000, Plain.Points, true),
		"markers": among.bind("PoiMarker2D", 10_000, "PoiCamera2D"),
		"group": among.bind("Node2D", 10_000, "PoiCamera2D", true),
	}
	var times = await measure(cases, 1, 100)
	print("\n10,000 points, µs a frame: ", times)
	judge("markers ÷ script loop", times.markers / times.script, 0.04)
	judge("group members ÷ script loop", times.group / times.script, 1)


func compare_regions():
	var cases = {
		10: among.bind("RoomRegion2D", 10, "RoomCamera2D"),
		1000: among.bind("RoomRegion2D", 1000, "RoomCamera2D"),
	}
	var times = await measure(cases, 1, 2000)
	print("\nRegions, µs a frame: ", times)
	judge("1,000 regions ÷ 10", times[1000] / times[10], 2)


func compare_loading():
	print()
	for pair in [["PoiMarker2D", "PoiCamera2D"], ["RoomRegion2D", "RoomCamera2D"]]:
		var times = {1000: [], 10_000: []}
		for turn in ROUNDS:
			for count in times:
				var started = Time.get_ticks_usec()
				var arena = Arena.new(1, among.bind(pair[0], count, pair[1]))
				root.add_child(arena)
				await wait(2)
				times[count].append(float(Time.get_ticks_usec() - started))
				arena.free()
		judge("loading 10,000 ÷ 1,000 " + pair[0], times[10_000].min() / times[1000].min(), 15)


func compare_moving_points():
	var moving = func(target, kind, in_group):
		var camera = among(target, kind, 2000, "PoiCamera2D", in_group)
		var points = target.get_parent().get_children()
		points.erase(target)
		each_tick(target, func(): points.map(func(point): point.position.x += 0.01))
		return camera
	var cases = {"markers": moving.bind("PoiMarker2D", false), "group": moving.bind("Node2D", true)}
	var times = await measure(cases, 1, 30, 7)
	print("\n2,000 moving points, µs a frame: ", times)
	judge("markers ÷ group members", times.markers / times.group, 3)


func time_shapes_and_zones():
	var in_a_cave = func(target):
		var cave = Polygon2D.new()
		var wall = func(i):
			return Vector2.from_angle(i * TAU / 1000) * (420 + 300 * sin(i * TAU / 200))
		cave.polygon = range(1000).map(wall)
		target.add_sibling(cave)
		return follow(target, "TrackingCamera2D", {bounds = cave})
	var cases = {"outline": in_a_cave, "zones": among.bind("ShotZone2D", 1000, "TrackingCamera2D")}
	var times = await measure(cases, 1, 630, 7)
	print()
	judge("µs a frame in a 1,000-point outline", times.outline, 100)
	judge("µs a frame among 1,000 zones", times.zones, 100)


func compare_gizmos():
	var far_from = func(target, count):
		var camera = among(target, "PoiMarker2D", count, "PoiCamera2D")
		for marker in target.get_parent().get_children():
			marker.position.x += 0 if marker == target else 5000
		camera.debug_draw = true
		return camera
	var times = await measure({10: far_from.bind(10), 1000: far_from.bind(1000)}, 1, 200, 7)
	judge("debug_draw with 1,000 markers off screen ÷ 10", times[1000] / times[10], 2)


## The machine has hitches of its own, so the smoothest of three runs counts.
func find_tile_hitches():
	var furnish = func(target):
		var bounds = tiles(target, TileSet.TILE_SHAPE_ISOMETRIC, 300)
		return follow(target, "TrackingCamera2D", {bounds = bounds})
	var arena = Arena.new(1, furnish)
	root.add_child(arena)
	await wait(10)
	var slowest = [0, 0, 0]
	for i in 3 * 130:
		var started = Time.get_ticks_usec()
		await wait(1)
		slowest[i / 130] = maxi(slowest[i / 130], Time.get_ticks_usec() - started)
	arena.free()
	judge("slowest frame in 300 × 300 isometric bounds, ms", slowest.min() / 1000.0, 1)


func compare_digging():
	var digging = func(target, is_bound):
		var layer = tiles(target, TileSet.TILE_SHAPE_SQUARE, 400)
		var cells = range(400).map(func(i): return Vector2i(i % 100, i / 100))
		each_tick(target, func(): layer.erase_cell(cells.pop_back()))
		return follow(target, "TrackingCamera2D", {bounds = layer if is_bound else null})
	var times = await measure({"bound": digging.bind(true), "free": digging.bind(false)}, 1, 360, 3)
	judge("erasing a cell a frame in 400 × 400 bounds ÷ none", times.bound / times.free, 2)


func compare_adding():
	var nodes = range(500).map(func(_i): return Node2D.new())
	var times = [[], []]
	for turn in ROUNDS:
		var group = GroupFraming2D.new()
		var list: Array[Node2D] = []
		var started = Time.get_ticks_usec()
		for node in nodes:
			group.add_target(node)
		var between = Time.get_ticks_usec()
		for node in nodes:
			if not list.has(node):
				list.append(node)
		times[0].append(between - started)
		times[1].append(Time.get_ticks_usec() - between)
		group.free()
	nodes.map(func(node): node.free())
	judge("500 add_target calls ÷ has and append", float(times[0].min()) / times[1].min(), 3)
