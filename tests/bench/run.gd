extends SceneTree
## `cargo xtask bench`. Cases take turns, so that a busy moment on the machine hits all alike.

const Arena = preload("res://bench/arena.gd")
const Plain = preload("res://bench/plain_scripts.gd")

const ROUNDS = 21
const CAMERAS = 16
const SCRIPTS = {
	"RoomCamera2D": Plain.Rooms,
	"LookAheadCamera2D": Plain.LookAhead,
	"PoiCamera2D": Plain.Points,
	"AimCamera2D": Plain.Aim,
	"TwoTargetCamera2D": Plain.TwoTargets,
}

var misses = 0


func _initialize():
	OS.low_processor_usage_mode_sleep_usec = 0
	await process_frame
	print("%s, Godot %s" % [OS.get_processor_name(), Engine.get_version_info().string])
	await compare_cameras()
	await compare_points()
	await compare_regions()
	await compare_loading()
	await count_allocations()
	print("\n%d targets missed" % misses)
	quit(mini(misses, 1))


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


func with_disabled_leans(target):
	var camera = follow(target, "LookAheadCamera2D")
	for kind in [LookAheadLean2D, PoiLean2D, AimLean2D, GroupFraming2D]:
		var lean = kind.new()
		lean.enabled = false
		camera.add_child(lean)
	return camera


func bare(target):
	var camera = Camera2D.new()
	target.add_child(camera)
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
func measure(cases, viewports, frames):
	var times = {}
	for turn in ROUNDS:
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


func wait(frames):
	for i in frames:
		await process_frame


func median(values):
	values.sort()
	return values[values.size() / 2]


func judge(title, value, most):
	misses += int(value > most)
	print("%-52s %8.3f  (at most %s)%s" % [title, value, most, "  MISSED" if value > most else ""])


func compare_cameras():
	var cases = {"none": func(_target): return null, "bare": bare}
	for kind in SCRIPTS:
		cases[kind] = follow.bind(kind)
		cases[kind + " smooth"] = follow.bind(kind, {position_smoothing_enabled = true})
		cases[kind + " script"] = follow.bind(SCRIPTS[kind])
	cases.disabled = with_disabled_leans
	var times = await measure(cases, CAMERAS, 600)
	print("\nµs a frame: no camera %.2f, a bare Camera2D %.2f" % [times.none, times.bare])
	for kind in SCRIPTS:
		var net = (times[kind] - times.none) / (times.bare - times.none)
		var script = times[kind] / times[kind + " script"]
		print("%s: %.2f µs, %.2f × its script, %.2f × bare net" % [kind, times[kind], script, net])
		judge("  × bare", times[kind] / times.bare, 4)
		judge("  × bare, with built-in smoothing", times[kind + " smooth"] / times.bare, 8)
	judge("four disabled leans ÷ none", times.disabled / times.LookAheadCamera2D, 1.05)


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
		judge("loading 10,000 ÷ 1,000 " + pair[0], median(times[10_000]) / median(times[1000]), 15)


func count_allocations():
	print()
	for kind in SCRIPTS:
		var furnish = func(target):
			among(target, "PoiMarker2D", 9, null)
			among(target, "Node2D", 9, null, true)
			var one_room = {room_size = Vector2(400, 400), grid_origin = Vector2(-200, -200)}
			var camera = follow(target, kind, one_room.merged({position_smoothing_enabled = true}))
			camera.add_child(LookAheadLean2D.new())
			return camera
		var arena = Arena.new(1, furnish)
		root.add_child(arena)
		await wait(700)
		var before = ClassDB.class_call_static("FollowcamAllocations", "count")
		await wait(700)
		var count = ClassDB.class_call_static("FollowcamAllocations", "count") - before
		judge("Rust allocations in 700 ticks, " + kind, count, 0)
		arena.free()
