extends "res://bench/bench.gd"
## What one 3D camera costs.

const CAMERAS = 16
const KINDS = ["ChaseCamera3D", "OrbitingCamera3D", "TrackingCamera3D"]


func run():
	await compare_cameras()
	await count_allocations()


## Gives a viewport of the arena a 3D target that walks in a circle. Then `furnish`es that.
func in_3d(arena_target, furnish):
	var viewport = arena_target.get_parent()
	viewport.own_world_3d = true
	var target = Walker.new()
	viewport.add_child(target)
	return furnish.call(target)


func bare(target):
	var camera = Camera3D.new()
	target.add_child(camera)
	return camera


func beside_a_wall(target, kind):
	var wall = StaticBody3D.new()
	var collision = CollisionShape3D.new()
	collision.shape = BoxShape3D.new()
	collision.shape.size = Vector3(99, 99, 1)
	wall.add_child(collision)
	wall.position.z = 3
	target.add_sibling(wall)
	return follow(target, kind, {avoid_walls = true})


## Each figure has the time of a viewport with no camera taken off.
func compare_cameras():
	var cases = {"none": func(_target): return null, "bare": bare}
	for kind in KINDS:
		cases[kind] = follow.bind(kind, {avoid_walls = false})
	cases.open = follow.bind("OrbitingCamera3D")
	cases.wall = beside_a_wall.bind("OrbitingCamera3D")
	for title in cases:
		cases[title] = in_3d.bind(cases[title])
	var times = await measure(cases, CAMERAS, 300)
	var empty = times.none
	for title in times:
		times[title] -= empty
	print("\nµs a frame: no camera %.2f, and a bare Camera3D %.2f more" % [empty, times.bare])
	for kind in KINDS:
		var whole = (times[kind] + empty) / (times.bare + empty)
		print("%s: %.2f µs, and the whole frame %.2f × bare" % [kind, times[kind], whole])
		judge("  × bare", times[kind] / times.bare, 4)
	print("Avoiding walls: %.2f µs in the open, %.2f µs against one" % [times.open, times.wall])


func count_allocations():
	print()
	for kind in KINDS:
		var furnish = func(target):
			var camera = beside_a_wall(target, kind)
			var zone = ShotZone3D.new()
			target.add_sibling(zone)
			camera.add_child(LookAheadLean3D.new())
			camera.add_child(GroupFraming3D.new())
			camera.get_child(1).add_target(zone)
			return camera
		await judge_allocations(kind, in_3d.bind(furnish))


class Walker:
	extends Node3D

	var _time := 0.0

	func _physics_process(delta: float) -> void:
		_time += delta
		position = Vector3(cos(_time * 0.6), 0.0, sin(_time * 0.6))
