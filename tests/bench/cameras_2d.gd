extends "res://bench/bench.gd"
## What one 2D camera costs.

const Plain = preload("res://bench/plain_scripts.gd")

const SCRIPTS = {
	"TrackingCamera2D": Plain.Tracking,
	"BrowseCamera2D": Plain.Browse,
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


func compare_cameras():
	var cases = {"none": func(_target): return null, "bare": bare}
	for kind in SCRIPTS:
		cases[kind] = follow.bind(kind)
		cases[kind + " script"] = follow.bind(SCRIPTS[kind])
	cases.disabled = with_disabled_leans
	var times = await measure_cameras(cases)
	for kind in SCRIPTS:
		judge_against_script(kind, times[kind], times[kind + " script"])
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
