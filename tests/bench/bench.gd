extends RefCounted
## The base of each part of the benchmark. Cases take turns, and the best round of each counts:
## other work on the machine can only make a round slower.

const Arena = preload("res://bench/arena.gd")

const ROUNDS = 21
const CAMERAS = 16
## The most that a camera may cost, beside a script that does only its maths.
const TIMES_A_SCRIPT = 4

var misses = 0
var root = Engine.get_main_loop().root


func follow(target, kind, properties = {}):
	var camera = ClassDB.instantiate(kind) if kind is String else kind.new()
	camera.target = target
	if "second" in camera:
		camera.second = Node2D.new()
		camera.second.position = Vector2(40, 0)
		target.add_sibling(camera.second)
	for property in properties:
		camera.set(property, properties[property])
	return camera


## Fills the target's world with nodes on a 100 px grid. Then `follow`s, if there is a camera.
func among(target, node_kind, count, camera_kind, in_group = false):
	var side = ceili(sqrt(count))
	for i in count:
		var node = ClassDB.instantiate(node_kind)
		node.position = Vector2(i % side - side / 2, i / side - side / 2) * 100
		node.set("size", Vector2(100, 100))
		if in_group:
			node.add_to_group("camera_poi")
		target.get_parent().add_child(node)
	return follow(target, camera_kind) if camera_kind else null


## The microseconds per viewport per frame of each case.
##
## Each round is timed in `laps`, and the best lap counts. A lap must hold all that a case does now
## and then, and should be short enough to run without being interrupted.
func measure(cases, viewports, frames, rounds = ROUNDS, laps = 1):
	var times = {}
	for turn in rounds:
		for title in cases:
			var arena = Arena.new(viewports, cases[title])
			root.add_child(arena)
			await wait(10)
			for lap in laps:
				var started = Time.get_ticks_usec()
				await wait(frames)
				var elapsed = float(Time.get_ticks_usec() - started)
				times[title] = minf(times.get(title, INF), elapsed / frames / viewports)
			arena.free()
	return times


## What each camera adds to the case "none", which is a viewport with no camera.
func measure_cameras(cases):
	var times = await measure(cases, CAMERAS, 30, ROUNDS, 15)
	var empty = times.none
	for title in times:
		times[title] -= empty
	print("\nµs a frame: no camera %.2f, and Godot's own %.2f more" % [empty, times.bare])
	return times


func judge_against_script(title, time, script_time):
	judge("%s, %.2f µs ÷ %.2f" % [title, time, script_time], time / script_time, TIMES_A_SCRIPT)


func judge_allocations(kind, furnish):
	var arena = Arena.new(1, furnish)
	root.add_child(arena)
	await wait(700)
	var before = ClassDB.class_call_static("FollowcamAllocations", "count")
	await wait(700)
	var count = ClassDB.class_call_static("FollowcamAllocations", "count") - before
	judge("Rust allocations in 700 ticks, " + kind, count, 0)
	arena.free()


func wait(frames):
	for i in frames:
		await root.get_tree().process_frame


func judge(title, value, most):
	misses += int(value > most)
	print("%-60s %8.3f  (at most %s)%s" % [title, value, most, "  MISSED" if value > most else ""])
