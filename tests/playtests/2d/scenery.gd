extends Node2D
## The solid things of a level. From the side, each floor has a hole with a way up to it.

const Layout = preload("res://playtests/2d/layout.gd")

## The collision layer of the platforms that a hero can jump and drop through.
const ONE_WAY = 2
const HOLE = 56.0

var layout
## The middle of the holes, for each column.
var holes = []
## For each place that has another above it: "steps", "ladder", "chimney" or "lift".
var ways_up = {}
## A platform that goes to and fro, for some places.
var rafts = {}

var _time = 0.0
var _routes = {}


func _init(plan):
	layout = plan
	for rect in layout.border():
		_add_block(rect)


func _physics_process(delta):
	_time += delta
	for body in _routes:
		var route = _routes[body]
		body.position = route[0].lerp(route[1], 0.5 - 0.5 * cos(_time * route[2]))


func furnish_from_above(game):
	for place in layout.places:
		for i in game.pick([0, 1, 2]):
			var spot = Vector2(game.between(0.2, 0.8), game.between(0.25, 0.75))
			var shape = CircleShape2D.new()
			shape.radius = game.between(6, 14)
			_add_body(StaticBody2D.new(), shape, (Vector2(place) + spot) * layout.cell)


func furnish_from_the_side(game):
	for x in layout.columns.size():
		holes.append((x + game.pick([0.2, 0.35, 0.65, 0.8])) * layout.cell.x)
	for place in layout.places:
		var ground = Vector2(holes[place.x], layout.floor_of(place.y))
		var aside = Vector2((2 * place.x + 1) * layout.cell.x - ground.x, ground.y)
		if place + Vector2i.UP in layout.places:
			ways_up[place] = game.pick(["steps", "steps", "ladder", "chimney", "lift"])
			_add_way_up(ways_up[place], ground)
			_add_floor(place + Vector2i.UP)
		match game.pick(["crate", "ledges", "raft", "nothing"]):
			"crate":
				_add_block(Rect2(aside - Vector2(12, 20), Vector2(24, 20)))
			"ledges":
				for step in 3:
					_add_platform(aside + Vector2(step % 2 * 20 - 10, -34 * (step + 1)))
			"raft":
				var ends = [aside + Vector2(-24, -26), aside + Vector2(24, -26)]
				rafts[place] = _add_platform(ends[0], ends + [game.between(1.5, 3.0)])


func _add_floor(place):
	var room = layout.rect_of(place)
	var top = layout.floor_of(place.y)
	var hole = holes[place.x]
	for ends in [[room.position.x, hole - HOLE / 2], [hole + HOLE / 2, room.end.x]]:
		_add_block(Rect2(ends[0], top, ends[1] - ends[0], Layout.WALL))
	_add_platform(Vector2(hole, top))


func _add_way_up(way, ground):
	var height = layout.cell.y
	match way:
		"steps":
			var count = ceili(height / 36)
			for step in range(1, count):
				_add_platform(ground + Vector2.UP * height * step / count)
		"chimney":
			for side in [-HOLE / 2 - 6, HOLE / 2]:
				_add_block(Rect2(ground + Vector2(side, -height), Vector2(6, height - 24)))
		"lift":
			var ends = [ground + Vector2.DOWN * 3, ground + Vector2.UP * (height + 3)]
			_add_platform(ends[0], ends + [1.6])


func _add_block(rect, body = StaticBody2D.new()):
	var shape = RectangleShape2D.new()
	shape.size = rect.size
	return _add_body(body, shape, rect.get_center())


## A `route` is the two ends of the platform's top, and its rate in radians a second.
func _add_platform(top, route = []):
	var body = AnimatableBody2D.new() if route else StaticBody2D.new()
	body.collision_layer = ONE_WAY
	var shape = RectangleShape2D.new()
	shape.size = Vector2(HOLE - 2, 4)
	var collision = _add_body(body, shape, top).get_child(0)
	collision.position.y = 2
	collision.one_way_collision = true
	if route:
		_routes[body] = route
	return body


func _add_body(body, shape, centre):
	var collision = CollisionShape2D.new()
	collision.shape = shape
	body.position = centre
	body.add_child(collision)
	add_child(body)
	return body
