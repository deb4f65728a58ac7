extends "res://bench/bench.gd"
## What one 3D camera costs.

const Plain = preload("res://bench/plain_scripts_3d.gd")

const SCRIPTS = {
	"ChaseCamera3D": Plain.Chase,
	"OrbitingCamera3D": Plain.Orbiting,
	"TrackingCamera3D": Plain.Tracking,
}
## Where the wall's face is. The target walks within 1 m of the origin, so it is always in the way.
const WALL_Z = 2.5
## The same place as the scripted arm's.
const AS_THE_ARM = {
	avoid_walls = true,
	wall_steering = false,
	distance = 4.0,
	pitch = rad_to_deg(0.3),
	pivot_offset = Vector3.UP * 1.5,
	collision_radius = 0.2,
}
const STEERING = {wall_steering = true}


func run():
	await check_that_both_touch_the_wall()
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


func beside_a_wall(target, kind, changes = {}):
	var wall = StaticBody3D.new()
	var collision = CollisionShape3D.new()
	collision.shape = BoxShape3D.new()
	collision.shape.size = Vector3(99, 99, 1)
	wall.add_child(collision)
	wall.position.z = WALL_Z + 0.5
	target.add_sibling(wall)
	return follow(target, kind, AS_THE_ARM.merged(changes, true) if kind is String else {})


## Otherwise the comparison would be of two cameras in the open.
func check_that_both_touch_the_wall():
	print()
	for kind in ["OrbitingCamera3D", Plain.Arm]:
		var arena = Arena.new(1, in_3d.bind(beside_a_wall.bind(kind)))
		root.add_child(arena)
		await wait(10)
		var furthest = 0.0
		for i in 450:
			await wait(1)
			var eye = arena.get_child(0).get_camera_3d().global_position
			furthest = maxf(furthest, absf(WALL_Z - eye.z))
		judge("m from the wall, %s" % (kind if kind is String else "SpringArm3D"), furthest, 0.5)
		arena.free()


func compare_cameras():
	var cases = {"none": func(_target): return null, "bare": bare}
	for kind in SCRIPTS:
		cases[kind] = follow.bind(kind, {avoid_walls = false})
		cases[kind + " script"] = follow.bind(SCRIPTS[kind])
	cases.open = follow.bind("OrbitingCamera3D", AS_THE_ARM)
	cases.wall = beside_a_wall.bind("OrbitingCamera3D")
	cases.steering_open = follow.bind("OrbitingCamera3D", AS_THE_ARM.merged(STEERING, true))
	cases.steering_wall = beside_a_wall.bind("OrbitingCamera3D", STEERING)
	cases.arm = beside_a_wall.bind(Plain.Arm)
	for title in cases:
		cases[title] = in_3d.bind(cases[title])
	var times = await measure_cameras(cases)
	for kind in SCRIPTS:
		judge_against_script(kind, times[kind], times[kind + " script"])
	judge_against_script("OrbitingCamera3D along a wall", times.wall, times.arm)
	print("OrbitingCamera3D with no wall to avoid: %.2f µs" % times.open)
	for row in [["along a wall", "wall", "arm", 15], ["in the open", "open", "open", 2]]:
		var pair = [times["steering_" + row[1]], times[row[2]]]
		judge("wall_steering %s, %.2f µs ÷ %.2f" % ([row[0]] + pair), pair[0] / pair[1], row[3])


func count_allocations():
	print()
	for kind in SCRIPTS:
		var furnish = func(target):
			var camera = beside_a_wall(target, kind, STEERING)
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
