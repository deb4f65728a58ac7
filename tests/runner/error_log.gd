@tool
extends Logger
## Collects what the engine, scripts and Rust report.

var _errors = []
var _warnings = []
var _mutex = Mutex.new()


func take_errors():
	return _take(_errors)


func take_warnings():
	return _take(_warnings)


func has_errors():
	return not _errors.is_empty()


func _log_error(_function, file, line, code, rationale, _notify, type, _backtraces):
	# With no frame cap on a busy machine, Jolt outruns its worker threads, warns and waits for them.
	if type == ERROR_TYPE_WARNING and file.ends_with("jolt_job_system.cpp"):
		return
	var list = _warnings if type == ERROR_TYPE_WARNING else _errors
	_mutex.lock()
	list.append("%s %s (%s:%d)" % [code, rationale, file, line])
	_mutex.unlock()


func _take(list):
	_mutex.lock()
	var taken = list.duplicate()
	list.clear()
	_mutex.unlock()
	return taken
