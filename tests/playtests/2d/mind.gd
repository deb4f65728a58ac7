extends RefCounted
## What a bot wants: a place to go, and a whim that changes every second or two.

var random = RandomNumberGenerator.new()
var layout
var whim = "rest"
var goal = Vector2i.ZERO
## Where in the goal's cell, as a share of it.
var spot = Vector2(0.5, 0.5)
## -1 or 1. It flips quickly, for a bot that dithers.
var side = 1.0
## Another mind, whose goal this one mostly shares.
var leader

var _whims
var _whim_left = 0.5
var _side_left = 0.0


func _init(plan, whims, number):
	layout = plan
	_whims = whims
	random.seed = number
	choose_goal()


func think(delta):
	_whim_left -= delta
	_side_left -= delta
	if _side_left <= 0.0:
		side = -side
		_side_left = random.randf_range(0.15, 0.6)
	if _whim_left > 0.0:
		return
	whim = "go" if whim != "go" else _whims[random.randi() % _whims.size()]
	_whim_left = random.randf_range(1.0, 4.0) if whim == "go" else random.randf_range(0.4, 2.0)
	# Long enough for the judge to see whether the view comes to rest.
	if whim == "rest" and random.randf() < 0.3:
		_whim_left = 4.5


func choose_goal():
	goal = layout.places[random.randi() % layout.places.size()]
	if leader and random.randf() < 0.7:
		goal = leader.goal
	# Often right up to a wall, where bounds and rooms are hardest.
	spot = Vector2(random.randf_range(-0.1, 1.1), random.randf_range(-0.1, 1.1))
	var margin = Vector2.ONE * 22 / layout.cell
	spot = spot.clamp(margin, Vector2.ONE - margin)


## The point to head for, for a bot that is seen from above.
func waypoint(position, near):
	var next = layout.step_toward(layout.place_of(position), goal)
	var point = (Vector2(next) + (spot if next == goal else Vector2(0.5, 0.5))) * layout.cell
	if next == goal and position.distance_to(point) < near:
		choose_goal()
	return point
