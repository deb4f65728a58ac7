@tool
extends Node
## Runs each `test_*` method of each `test_*.gd` in a folder, and quits.
##
## A test fails on a failed assertion, a logged error, a warning that it did not expect, a hang, or
## if it asserts nothing. A method with one parameter runs once for each of the file's `variants()`.

const ErrorLog = preload("res://runner/error_log.gd")

var _log = ErrorLog.new()
var _passed = 0
var _failed = 0
var _skipped = 0


static func option(key, fallback = ""):
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % key):
			return argument.get_slice("=", 1)
	return fallback


func _ready():
	OS.add_logger(_log)
	var folder = option("dir")
	for file in DirAccess.get_files_at(folder):
		if file.begins_with("test_") and file.ends_with(".gd"):
			await _run_file(folder.path_join(file))
	OS.remove_logger(_log)
	var skipped = ", %d skipped" % _skipped if _skipped > 0 else ""
	print("%d passed, %d failed%s" % [_passed, _failed, skipped])
	var code = 0 if _failed == 0 and _passed > 0 else 1
	if OS.has_feature("web"):
		# Godot 4.6's debug template aborts as it quits, with or without an extension.
		JavaScriptBridge.eval("finish(%d)" % code, true)
	get_tree().quit(code)


func _run_file(path):
	var script = load(path)
	if script == null or not script.can_instantiate():
		_report(path, ["does not load"] + _log.take_errors())
		return
	var sample = script.new()
	var variants = sample.variants()
	sample.free()
	for method in script.get_script_method_list():
		if not method.name.begins_with("test_"):
			continue
		for arguments in variants.map(func(one): return [one]) if method.args else [[]]:
			var title = "%s::%s" % [path.get_file(), method.name]
			title += str(arguments).replace('"', "") if arguments else ""
			if option("filter") == "" or option("filter") in path.get_base_dir().path_join(title):
				# Chance is the same in every run, unless --seed=N asks for another draw.
				seed(hash([title, option("seed")]))
				_report(title, await run_test(script, method.name, arguments))


## Returns the reasons why the test failed, or null if it was skipped.
func run_test(script, method, arguments):
	await get_tree().physics_frame
	var test = script.new()
	test.error_log = _log
	add_child(test)
	test.run(method, arguments)
	var frames = 0
	while not test.is_done and frames < test.frame_limit:
		await get_tree().process_frame
		frames += 1
	var failures = test.failures
	if not test.is_done:
		failures.append("still running after %d frames" % frames)
	elif test.assertions == 0 and not test.is_skipped:
		failures.append("asserted nothing")
	var is_skipped = test.is_skipped
	test.clean_up()
	test.queue_free()
	await test.tree_exited
	await get_tree().process_frame
	failures += _log.take_errors() + _log.take_warnings()
	return null if is_skipped and failures.is_empty() else failures


func _report(title, failures):
	if failures == null:
		_skipped += 1
		print("SKIP %s: it needs a Thread" % title)
		return
	if failures.is_empty():
		_passed += 1
		print("PASS ", title)
		return
	_failed += 1
	print("FAIL ", title)
	for failure in failures.slice(0, 8):
		print("    ", failure)
