extends RefCounted
## The plan of a level: columns of cells, which all meet in row 0.
## A *place* is a cell's column and row.

## How far the solid border reaches into the cells.
const WALL = 12.0

var cell = Vector2.ZERO
## The top and the bottom row of each column.
var columns = []
var places = []


func _init(game, cell_size):
	cell = cell_size
	var is_box = game.random.randf() < 0.35
	for x in game.pick([2, 3, 3, 4]):
		var rows = Vector2i(game.pick([0, 0, -1, -1, -2]), game.pick([0, 0, 0, 1]))
		columns.append(columns[0] if is_box and x > 0 else rows)
		for y in range(columns[x].x, columns[x].y + 1):
			places.append(Vector2i(x, y))


func rect_of(place):
	return Rect2(Vector2(place) * cell, cell)


func place_of(point):
	return Vector2i((point / cell).floor())


func floor_of(row):
	return (row + 1) * cell.y - WALL


func box():
	return places.map(rect_of).reduce(func(all, rect): return all.merge(rect))


func outline():
	var tops = []
	var bottoms = []
	for x in columns.size():
		for side in [x, x + 1]:
			tops.append(Vector2(side, columns[x].x) * cell)
			bottoms.push_front(Vector2(side, columns[x].y + 1) * cell)
	var points = PackedVector2Array()
	for point in tops + bottoms:
		if not point in points:
			points.append(point)
	return points


## The next place on the way. It is `from` once that is the goal.
func step_toward(from, goal):
	var across = from + Vector2i(signi(goal.x - from.x), 0)
	if across != from and across in places:
		return across
	return from + Vector2i(0, signi((goal.y if across == from else 0) - from.y))


## The solid rectangles round the level.
func border():
	var blocks = {}
	for place in places:
		for side in [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]:
			if not place + side in places:
				blocks[place + side] = rect_of(place + side).grow(WALL)
	return blocks.values()


static func corners(rect):
	var far = rect.end
	var near = rect.position
	return PackedVector2Array([near, Vector2(far.x, near.y), far, Vector2(near.x, far.y)])
