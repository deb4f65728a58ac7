extends "res://bench/bench.gd"
## What one 2D camera costs.

const Plain = preload("res://bench/plain_scripts.gd")

const CAMERAS = 16
const SCRIPTS = {
	"RoomCamera2D": Plain.Rooms,
	"LookAheadCamera2D": Plain.LookAhead,
	"PoiCamera2D": Plain.Points,
	"AimCamera2D": Plain.Aim,
	"TwoTargetCamera2D": Plain.TwoTargets,
}


func run():
	await compare_cameras()
	await count_allocations()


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


## Each figure has the time of a viewport with no camera taken off.
func compare_cameras():
	var cases = {"none": func(_target): return null, "bare": bare}
	for kind in SCRIPTS:
		cases[kind] = follow.bind(kind)
		cases[kind + " smooth"] = follow.bind(kind, {position_smoothing_enabled = true})
		cases[kind + " script"] = follow.bind(SCRIPTS[kind])
	cases.disabled = with_disabled_leans
	var times = await measure(cases, CAMERAS, 600)
	var empty = times.none
	for title in times:
		times[title] -= empty
	print("\nµs a frame: no camera %.2f, and a bare Camera2D %.2f more" % [empty, times.bare])
	for kind in SCRIPTS:
		var script = times[kind] / times[kind + " script"]
		print("%s: %.2f µs, %.2f × its script" % [kind, times[kind], script])
		judge("  × bare", times[kind] / times.bare, 4)
		judge("  × bare, with built-in smoothing", times[kind + " smooth"] / times.bare, 8)
	judge("four disabled leans ÷ none", times.disabled / times.LookAheadCamera2D, 1.05)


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
		await judge_allocations(kind, furnish)
