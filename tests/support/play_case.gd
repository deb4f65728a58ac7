extends "res://support/stage.gd"
## A stage whose player is a real body, at the speeds of Godot's own CharacterBody2D template.

const Hero = preload("res://support/hero.gd")

const RUN = 300.0
const JUMP = -400.0
const SMALL = Vector2i(320, 180)
const LARGE = Vector2i(1152, 648)


func build_level():
	super()
	viewport.size = SMALL
	player.free()
	player = add(Hero.new(), {gravity = 980.0})


func add_block(rect, is_one_way = false):
	var body = add("StaticBody2D", {position = rect.get_center()})
	var shape = RectangleShape2D.new()
	shape.size = rect.size
	add("CollisionShape2D", {shape = shape, one_way_collision = is_one_way}, body)
	return body


## Puts the player there, and lets it come to rest on any floor.
func place(position):
	player.position = position
	player.velocity = Vector2.ZERO
	player.walk = Vector2.ZERO
	await wait_physics_frames(6)


## From the player to the middle of the view, as drawn.
func lead():
	return centre() - player.drawn.position()


## What `measure` returns on each of the next ticks.
func record(measure, ticks):
	var values = []
	for i in ticks:
		await wait_physics_frames(1)
		values.append(measure.call())
	return values


func assert_held_on_screen(ticks, margin = 0.05):
	await record(assert_on_screen.bind(player, margin), ticks)


func furthest(points, from):
	return points.map(from.distance_to).max()


func largest_change_of_speed(points):
	var speeds = range(1, points.size()).map(func(i): return points[i] - points[i - 1])
	return largest_step(speeds)


## Walks the player to `x`, and lets it stand.
func walk_to(x, speed = 120.0):
	player.walk.x = speed * signf(x - player.position.x)
	while (x - player.position.x) * player.walk.x > 0:
		await wait_physics_frames(1)
	player.walk.x = 0
