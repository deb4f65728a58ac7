# gdlint: disable=max-public-methods
@tool
extends Node
## The base of every test file, with GUT's vocabulary.

signal frame_ended

var error_log
var failures = []
var assertions = 0
var is_done = false
var is_skipped = false
var frame_limit = 100_000

var _to_free = []
var _emissions = {}
var _is_awaiting_frame_end = false


func variants():
	return []


func before_each():
	pass


func after_each():
	pass


func run(method, arguments):
	await before_each()
	await callv(method, arguments)
	await after_each()
	is_done = true


## Puts back the global state that tests commonly change.
func clean_up():
	for node in _to_free:
		if is_instance_valid(node):
			node.queue_free()
	get_tree().paused = false
	Engine.time_scale = 1.0


func autofree(node):
	_to_free.append(node)
	return node


func add_child_autofree(node):
	add_child(autofree(node))
	return node


## Resumes at the start of a tick, so what the test does next happens in the physics process.
func wait_physics_frames(count):
	for i in count:
		await get_tree().physics_frame


## Resumes at the end of a frame, when the scene is as it will be drawn.
func wait_process_frames(count):
	for i in count:
		await get_tree().process_frame
		if not _is_awaiting_frame_end:
			_is_awaiting_frame_end = true
			get_tree().create_timer(0.0).timeout.connect(_end_frame.bind(12), CONNECT_DEFERRED)
		await frame_ended


## A test that needs a Thread starts with `if skip_without_threads(): return`.
func skip_without_threads():
	is_skipped = not OS.has_feature("threads")
	return is_skipped


## A measured figure, for the log.
func note(text):
	print("NOTE ", text)


func watch_signals(object):
	for info in object.get_signal_list():
		var emissions = []
		_emissions[[object.get_instance_id(), info.name]] = emissions
		object.connect(info.name, _record.bind(emissions))


func get_signal_emit_count(object, signal_name):
	return _emissions[[object.get_instance_id(), signal_name]].size()


func get_signal_parameters(object, signal_name, index = -1):
	return _emissions[[object.get_instance_id(), signal_name]][index]


func assert_true(condition, text = ""):
	assertions += 1
	if not condition:
		var callers = get_stack().filter(func(call): return call.function.begins_with("test_"))
		failures.append("line %d: %s" % [callers[0].line, text] if callers else str(text))


func assert_false(condition, text = ""):
	assert_true(not condition, text)


func assert_eq(got, expected, text = ""):
	assert_true(got == expected, "expected %s, got %s. %s" % [expected, got, text])


func assert_null(got, text = ""):
	assert_true(typeof(got) == TYPE_NIL or got == null, "expected null, got %s. %s" % [got, text])


func assert_lt(got, limit, text = ""):
	assert_true(got < limit, "expected under %s, got %s. %s" % [limit, got, text])


func assert_gt(got, limit, text = ""):
	assert_true(got > limit, "expected over %s, got %s. %s" % [limit, got, text])


func assert_between(got, least, most, text = ""):
	var problem = "expected %s to %s, got %s. %s" % [least, most, got, text]
	assert_true(got >= least and got <= most, problem)


## For numbers, and for vectors by their distance.
func assert_almost_eq(got, expected, tolerance, text = ""):
	var miss = absf(got - expected) if got is float or got is int else got.distance_to(expected)
	assert_true(
		miss <= tolerance, "expected %s ± %s, got %s. %s" % [expected, tolerance, got, text]
	)


func assert_signal_emit_count(object, signal_name, count, text = ""):
	assert_eq(get_signal_emit_count(object, signal_name), count, "%s. %s" % [signal_name, text])


## Exactly one warning has been logged since the last call, and it has all these words.
func assert_warned_once(words):
	var warnings = error_log.take_warnings()
	assert_eq(warnings.size(), 1, str(warnings))
	for word in words:
		assert_true(word in str(warnings), "no '%s' in %s" % [word, warnings])


## The same for an error. The line that this prints tells `cargo xtask` to allow that error.
func assert_errored_once(words):
	var errors = error_log.take_errors()
	assert_true(errors.size() == 1 and words in errors[0], "no '%s' in %s" % [words, errors])
	print("EXPECTED ", words)


func _record(...arguments):
	arguments.pop_back().append(arguments)


## Goes to the back of the deferred queue, behind the cameras and the signals that they defer.
func _end_frame(turns_left):
	if turns_left > 0:
		_end_frame.call_deferred(turns_left - 1)
	else:
		_is_awaiting_frame_end = false
		frame_ended.emit()
