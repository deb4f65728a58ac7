@tool
extends Node
## The edited scene's recording: it makes or opens one, and reviews it again after each edit.

## There is a new `result`, or none.
signal reviewed
signal status_changed(text: String)
## The game has ended, and left a recording.
signal recorded

## The variable that tells a game to record, and where to.
const RECORD: String = "FOLLOWCAM_RECORD"
## Dragging a slider makes many edits, so a review waits for so many seconds of quiet.
const QUIET_TIME: float = 0.2

var take: ShotRecording
## The latest review, and the one before it.
var result: Dictionary = {}
var last_result: Dictionary = {}
## No review is made while nobody can see it.
var is_wanted: bool = false

var _scene: Node
var _recorded_path: String = ""
var _is_outdated: bool = false
var _is_reviewing: bool = false
var _edited_at: float = 0.0


func _init(history: EditorUndoRedoManager) -> void:
	history.history_changed.connect(outdate)
	history.version_changed.connect(outdate)


func _process(_delta: float) -> void:
	if _recorded_path and not EditorInterface.is_playing_scene():
		_collect()
	var scene: Node = EditorInterface.get_edited_scene_root()
	if not is_same(scene, _scene) and is_wanted:
		_scene = scene
		_use(_own_recording())
	var is_quiet: bool = Time.get_ticks_msec() / 1000.0 - _edited_at > QUIET_TIME
	if _is_outdated and is_wanted and is_quiet and take and scene and not _is_reviewing:
		_review()


func outdate() -> void:
	_is_outdated = true
	_edited_at = Time.get_ticks_msec() / 1000.0


func is_busy() -> bool:
	return _is_reviewing or _is_outdated and take != null


func record() -> void:
	var scene: Node = EditorInterface.get_edited_scene_root()
	if scene == null or scene.scene_file_path.is_empty():
		status_changed.emit("Save the scene first, and then record it.")
		return
	DirAccess.make_dir_recursive_absolute(_folder())
	OS.set_environment(RECORD, _folder())
	EditorInterface.play_current_scene()
	OS.unset_environment(RECORD)
	_recorded_path = scene.scene_file_path
	status_changed.emit("Recording. Play, and then close the game.")


func open(path: String) -> void:
	var opened: ShotRecording = ShotRecording.open(path)
	if opened == null:
		status_changed.emit("%s cannot be opened. The Output panel says why." % path.get_file())
		return
	_use(opened)


func save(path: String) -> void:
	var error: Error = take.save(path)
	status_changed.emit(
		"It could not be saved: " + error_string(error) if error else "Saved " + path
	)


## In the project's `.godot` folder, so that recording never overwrites a file of the user's.
func _folder() -> String:
	var settings: String = EditorInterface.get_editor_paths().get_project_settings_dir()
	return ProjectSettings.globalize_path(settings.path_join("followcam"))


func _latest_path(scene_path: String) -> String:
	return _folder().path_join(scene_path.md5_text() + ".shots")


## The last that Record made of this scene, or one of the same name beside it, whichever is newer.
func _own_recording() -> ShotRecording:
	var scene_path: String = _scene.scene_file_path if _scene else ""
	var paths: Array = [_latest_path(scene_path), scene_path.get_basename() + ".shots"]
	paths = paths.filter(FileAccess.file_exists)
	if scene_path.is_empty() or paths.is_empty():
		return null
	var times: Array = paths.map(FileAccess.get_modified_time)
	return ShotRecording.open(paths[times.find(times.max())])


func _collect() -> void:
	var scene_path: String = _recorded_path
	_recorded_path = ""
	var collected: ShotRecording = ShotRecording._collect(_folder(), scene_path)
	if collected == null:
		status_changed.emit("Nothing was recorded. The scene needs a Followcam camera.")
		return
	collected.save(_latest_path(scene_path))
	if is_instance_valid(_scene) and _scene.scene_file_path == scene_path:
		_use(collected)
		recorded.emit()


func _use(recording: ShotRecording) -> void:
	take = recording
	result = {}
	last_result = {}
	_is_outdated = true
	status_changed.emit("" if take else "Press Record, play for a while, and close the game.")
	reviewed.emit()


func _review() -> void:
	_is_outdated = false
	_is_reviewing = true
	status_changed.emit("Reviewing…")
	var reviewed_take: ShotRecording = take
	var packed: PackedScene = PackedScene.new()
	packed.pack(_scene)
	var latest: Dictionary = await take._review_in_detail(packed)
	_is_reviewing = false
	if reviewed_take != take:
		return
	if latest.error or latest.views.is_empty():
		status_changed.emit(latest.error.get_slice("\n", 0))
		return
	if result.get("views", []) != latest.views:
		last_result = result
	result = latest
	status_changed.emit(
		_count(result) + (", before: " + _count(last_result) if last_result else "")
	)
	reviewed.emit()


func _count(review: Dictionary) -> String:
	var count: int = review.faults.size()
	return "%d %s" % [count, "fault" if count == 1 else "faults"]
