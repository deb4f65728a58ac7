extends "res://runner/test_case.gd"
## The runner fails what it should, so that a pass means something.


class Samples:
	extends "res://runner/test_case.gd"

	func passes():
		assert_almost_eq(1.0, 1.05, 0.1)

	func asserts_wrongly():
		assert_almost_eq(1.0, 1.2, 0.1)

	func compares_nan():
		assert_almost_eq(Vector2(NAN, 0), Vector2.ZERO, 0.1)

	func asserts_nothing():
		pass

	func hangs():
		assert_true(true)
		await renamed

	func logs_an_error():
		_log(Logger.ERROR_TYPE_ERROR)

	func logs_a_warning():
		_log(Logger.ERROR_TYPE_WARNING)

	func _init():
		frame_limit = 10

	## Straight to the log: a real error would also fail the whole run, which reads Godot's output.
	func _log(type):
		assert_true(true)
		error_log._log_error("", "", 0, "logged", "", false, type, [])


func test_a_sound_test_passes():
	assert_eq(await get_parent().run_test(Samples, "passes", []), [])


func test_each_kind_of_fault_fails_a_test():
	var reasons = {
		asserts_wrongly = "expected",
		compares_nan = "expected",
		asserts_nothing = "asserted nothing",
		hangs = "still running",
		logs_an_error = "logged",
		logs_a_warning = "logged",
	}
	for method in reasons:
		var failed = await get_parent().run_test(Samples, method, [])
		assert_true(reasons[method] in str(failed), "%s gave %s" % [method, failed])
