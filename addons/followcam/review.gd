extends SceneTree
## Reviews recordings against your scenes as they are now, as a camera test for your CI:
##
##     godot --headless -s addons/followcam/review.gd -- RECORDING... [--json]
##
## It exits with 0 if there is no fault, 1 if there is one, and 2 if a review could not be made.

const JSON_OPTION: String = "--json"


func _initialize() -> void:
	var paths: Array = Array(OS.get_cmdline_user_args())
	var wants_json: bool = JSON_OPTION in paths
	paths = paths.filter(func(path: String) -> bool: return path != JSON_OPTION)
	if paths.is_empty():
		printerr("Name a recording: godot --headless -s addons/followcam/review.gd -- play.shots")
		quit(2)
		return
	var reports: Array[Dictionary] = []
	var code: int = 0
	for path: String in paths:
		var report: Dictionary = await _review(path)
		reports.append(report)
		code = maxi(code, 2 if report.error else mini(report.faults.size(), 1))
		if not wants_json:
			_print(report)
	if wants_json:
		print(JSON.stringify(reports))
	quit(code)


func _review(path: String) -> Dictionary:
	var take: ShotRecording = ShotRecording.open(path)
	var result: Dictionary = {faults = [], warnings = [], error = "It cannot be opened."}
	if take:
		result = await take.review(null)
	return {
		recording = path, faults = result.faults, warnings = result.warnings, error = result.error
	}


func _print(report: Dictionary) -> void:
	if report.error:
		print("%s: %s" % [report.recording, report.error])
	elif report.faults.is_empty():
		print("%s: no faults" % report.recording)
	for fault: Dictionary in report.faults:
		var figures: Array = [report.recording, fault.kind, fault.time, fault.duration, fault.size]
		print("%s: %s at %.2f s, for %.2f s, size %.2f" % figures)
