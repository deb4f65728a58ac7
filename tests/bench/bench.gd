extends RefCounted
## The base of each part of the benchmark. Cases take turns, so that a busy moment on the
## machine hits all alike.

const Arena = preload("res://bench/arena.gd")

const ROUNDS = 21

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


## The median microseconds per viewport per frame of each case.
func measure(cases, viewports, frames, rounds = ROUNDS):
	var times = {}
	for turn in rounds:
		for title in cases:
			var arena = Arena.new(viewports, cases[title])
			root.add_child(arena)
			await wait(10)
			var started = Time.get_ticks_usec()
			await wait(frames)
			var elapsed = Time.get_ticks_usec() - started
			times.get_or_add(title, []).append(float(elapsed) / frames / viewports)
			arena.free()
	for title in times:
		times[title] = median(times[title])
	return times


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


func median(values):
	values.sort()
	return values[values.size() / 2]


func judge(title, value, most):
	misses += int(value > most)
	print("%-52s %8.3f  (at most %s)%s" % [title, value, most, "  MISSED" if value > most else ""])
