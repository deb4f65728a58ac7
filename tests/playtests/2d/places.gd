extends RefCounted
## Draws what a level tells its camera: bounds, rooms, zones, a rail and points of interest.

const Layout = preload("res://playtests/2d/layout.gd")

## The default `far` of a point of interest.
const POINTS_REACH = 60.0 / 128.0 * 180.0

var game
var layout
var camera

## For each zone and point, a function that tells how the hero stands to it, and its last answer.
var _standings = []


func _init(played):
	game = played
	layout = game.layout
	camera = game.camera
	game.controls.append(_tell_of_changes)


## `rooms` is the node that frames rooms, if there is one.
func choose_walls(rooms):
	var box = layout.box()
	if game.draws("outline", 0.35):
		camera.bounds = game.add(
			"Polygon2D", {polygon = layout.outline(), visible = false}, game.level
		)
		game.walls.append(layout.outline())
	elif game.draws("bounds", 0.5):
		camera.bounds = add_rect(box)
		game.walls.append(Layout.corners(box))
	elif game.draws("limits", 0.5):
		for side in 4:
			camera.set_limit(side, [box.position, box.end][side / 2][side % 2])
		game.walls.append(Layout.corners(box))
	if rooms:
		_choose_rooms(rooms)
	elif camera.ignore_rotation and game.draws("rail", 0.1):
		_add_rail()
	if game.draws("ShotZone2D", 0.35):
		for i in game.pick([1, 2, 3]):
			_tune_zone(add_zone())


func choose_points(node):
	if node == null:
		return
	var has_markers = game.draws("PoiMarker2D", 0.6)
	game.use_stream("points")
	for place in layout.places + layout.places:
		var spot = Vector2(game.between(0.1, 0.9), game.between(0.4, 0.9))
		var placed = {position = (Vector2(place) + spot) * layout.cell}
		var point = game.add("PoiMarker2D" if has_markers else "Node2D", placed, game.level)
		_standings.append([_standing_to_point.bind(point.position), null])
		if not has_markers:
			point.add_to_group("camera_poi")
		elif game.bare_features == null:
			point.pull = game.pick([0.3, 0.6, 0.6, -0.3])


func add_rect(rect):
	return game.add("ReferenceRect", {position = rect.position, size = rect.size}, game.level)


## A zone over a cell, or over the left or the right of one.
func add_zone():
	var rect = layout.rect_of(game.pick(layout.places))
	rect = rect.grow_side(game.pick([SIDE_LEFT, SIDE_RIGHT]), -rect.size.x * game.pick([0, 0.4]))
	_standings.append([_is_inside.bind(rect), null])
	return game.add("ShotZone2D", {position = rect.position, size = rect.size}, game.level)


## The level asks for another view as the hero enters or leaves a zone, and as he passes a point.
func _tell_of_changes(_delta):
	for standing in _standings:
		var now = standing[0].call()
		if now != standing[1]:
			game.flag(FollowcamJudge.EVENT)
		standing[1] = now


func _is_inside(rect):
	return rect.has_point(game.hero.position)


func _standing_to_point(point):
	var away = point - game.hero.position
	return away.sign() if away.length() < POINTS_REACH else Vector2.ZERO


func _tune_zone(zone):
	if game.bare_features != null:
		return
	var effects = [
		{zoom = game.pick([0.6, 0.8, 1.3, 1.6])},
		{offset = Vector2(game.pick([-40, 0, 40]), game.pick([-30, 30]))},
		{lock_x = true},
		{lock_y = true},
		{lock_x = true, lock_y = true, zoom = game.pick([0.8, 1.0, 1.3])},
	]
	game.mention(Rect2(zone.position, zone.size))
	game.tune(zone, game.pick(effects).merged({blend_time = game.pick([0.4, 0.6, 0.6, 1.2])}))


func _choose_rooms(node):
	var rects = layout.places.map(layout.rect_of)
	if game.draws("RoomRegion2D", 0.5):
		rects = _add_regions()
	elif layout.cell != game.VIEW:
		node.room_size = layout.cell
	if game.draws("slide_time", 0.3):
		game.tune(node, {slide_time = game.between(0.3, 0.9)})
	node.pause_during_slide = game.draws("pause_during_slide", 0.15)
	game.rooms = rects.map(Layout.corners)
	game.slide_seconds = node.slide_time


## A room is a cell, a whole column, or two cells side by side.
func _add_regions():
	var rects = []
	var free = layout.places.duplicate()
	while free:
		var place = free.pop_front()
		var rect = layout.rect_of(place)
		var way = game.pick([Vector2i.ZERO, Vector2i.RIGHT, Vector2i.DOWN])
		while place + way in free:
			place += way
			free.erase(place)
			rect = rect.merge(layout.rect_of(place))
		var region = game.add(
			"RoomRegion2D", {position = rect.position, size = rect.size}, game.level
		)
		if game.bare_features == null:
			region.zoom = game.pick([1.0, 1.0, 1.0, 1.25])
		rects.append(rect)
		game.mention([rect, region.zoom])
	return rects


## It runs along row 0, or in switchbacks through every row of a box.
func _add_rail():
	var rail = game.add("Path2D", {curve = Curve2D.new()}, game.level)
	var is_box = layout.columns.count(layout.columns[0]) == layout.columns.size()
	var rows = range(layout.columns[0].x, layout.columns[0].y + 1) if is_box else [0]
	var columns = range(layout.columns.size())
	for row in rows:
		for column in columns:
			var middle = layout.rect_of(Vector2i(column, row)).get_center()
			rail.curve.add_point(middle + Vector2(0, game.between(-10, 30)))
		columns.reverse()
	camera.rail = rail
