@tool
extends VBoxContainer
## The Followcam panel: a viewfinder, the reasons for what it shows, and a recording's timeline.

const Session := preload("session.gd")
const Timeline := preload("timeline.gd")
const Viewfinder := preload("viewfinder.gd")
## Width over height. 0 is the project's own.
const SCREENS: Dictionary = {
	"Project's screen": 0.0,
	"Phone, 19.5:9": 19.5 / 9.0,
	"Phone, upright": 9.0 / 19.5,
	"Tablet, 4:3": 4.0 / 3.0,
}
const FAULTS: Dictionary = {
	lost = "The target is off screen",
	hidden = "A wall hides the target",
	outside = "The view is past its bounds, or in a wall",
	pop = "The view jumps",
	restless = "The view keeps swinging",
}

var session: Session
var viewfinder: Viewfinder
var timeline: Timeline = Timeline.new()
var sources: OptionButton = OptionButton.new()
var screens: OptionButton = OptionButton.new()
var why: RichTextLabel = RichTextLabel.new()
var faults: ItemList = ItemList.new()
var status: Label = Label.new()

var _play: Button
var _save: Button
var _clock: Label = Label.new()
var _files: EditorFileDialog = EditorFileDialog.new()
var _icons: Dictionary = {}
## What `sources` lists: null for the recording, and then the scene's cameras.
var _listed: Array = []
var _is_list_outdated: bool = true
var _time: float = 0.0


func _init(history: EditorUndoRedoManager) -> void:
	name = "Followcam"
	custom_minimum_size.y = 290.0 * EditorInterface.get_editor_scale()
	session = Session.new(history)
	viewfinder = Viewfinder.new(history)
	add_child(session)
	_build_toolbar()
	_build_middle()
	var bottom: HBoxContainer = _add(HBoxContainer.new(), self)
	var transport: VBoxContainer = _add(VBoxContainer.new(), bottom)
	_play = _add_button(transport, "", "Play", "Play the recording.", _on_play)
	_play.toggle_mode = true
	_play.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_add(_clock, transport).custom_minimum_size.x = 56.0 * EditorInterface.get_editor_scale()
	_clock.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	bottom.add_child(timeline)
	timeline.scrubbed.connect(seek)
	session.reviewed.connect(_on_reviewed)
	session.status_changed.connect(status.set_text)
	history.history_changed.connect(_outdate_list)
	history.version_changed.connect(_outdate_list)
	_files.access = EditorFileDialog.ACCESS_FILESYSTEM
	_files.add_filter("*.shots", "Followcam recordings")
	_files.file_selected.connect(_on_file_selected)
	add_child(_files)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		for button: Button in _icons:
			button.icon = get_theme_icon(_icons[button], "EditorIcons")
	elif what == NOTIFICATION_VISIBILITY_CHANGED:
		session.is_wanted = is_visible_in_tree()
		FollowcamViewfinder.look(null, Vector2.ONE)


func _exit_tree() -> void:
	FollowcamViewfinder.look(null, Vector2.ONE)


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	if _is_list_outdated:
		_list_sources()
	var source: Variant = _listed[sources.selected] if sources.selected >= 0 else false
	screens.disabled = is_same(source, null)
	if screens.disabled and session.result:
		_advance(delta)
		_show_recording()
	elif is_instance_valid(source) and source.is_inside_tree():
		_show_at_rest(source)
	else:
		viewfinder.show_shot({}, null, null)
		_explain("" if _listed else "Add a Followcam camera to this scene, and set its `target`.")


func seek(frame: int) -> void:
	sources.select(0)
	timeline.frame = frame
	_time = session.result.times[frame]


func _build_toolbar() -> void:
	var bar: HBoxContainer = _add(HBoxContainer.new(), self)
	var about: String = "Run this scene, and record your play until you close the game."
	_add_button(bar, "Record", "PlayScene", about, session.record)
	_add_button(bar, "", "Load", "Open a recording.", _ask_for_file.bind(false))
	_save = _add_button(bar, "", "Save", "Save the recording.", _ask_for_file.bind(true))
	bar.add_child(VSeparator.new())
	_add(sources, bar).tooltip_text = "Show the recording, or one camera at rest."
	sources.fit_to_longest_item = false
	_add(screens, bar).tooltip_text = "The shape of the screen. A recording keeps its own."
	for title: String in SCREENS:
		screens.add_item(title)
	_add(status, bar).size_flags_horizontal = SIZE_EXPAND_FILL
	status.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	status.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS


func _build_middle() -> void:
	var middle: HSplitContainer = _add(HSplitContainer.new(), self)
	middle.size_flags_vertical = SIZE_EXPAND_FILL
	_add(viewfinder, middle).size_flags_stretch_ratio = 1.3
	var side: VBoxContainer = _add(VBoxContainer.new(), middle)
	side.size_flags_horizontal = SIZE_EXPAND_FILL
	_add(why, side).size_flags_vertical = SIZE_EXPAND_FILL
	why.bbcode_enabled = true
	why.selection_enabled = true
	_add(faults, side).size_flags_vertical = SIZE_EXPAND_FILL
	faults.size_flags_stretch_ratio = 0.6
	faults.item_selected.connect(_on_fault_selected)


func _add(control: Control, parent: Control) -> Control:
	parent.add_child(control)
	return control


func _add_button(
	parent: Control, text: String, icon: String, about: String, action: Callable
) -> Button:
	var button: Button = _add(Button.new(), parent)
	button.text = text
	button.tooltip_text = about
	button.theme_type_variation = &"FlatButton"
	button.pressed.connect(action)
	_icons[button] = icon
	return button


func _outdate_list() -> void:
	_is_list_outdated = true


func _list_sources() -> void:
	_is_list_outdated = false
	var scene: Node = EditorInterface.get_edited_scene_root()
	var chosen: Variant = _listed[sources.selected] if sources.selected >= 0 else null
	var nodes: Array = [scene] + scene.find_children("*", "", true, false) if scene else []
	var cameras: Array = nodes.filter(func(node: Node) -> bool: return "shot_priority" in node)
	_listed = ([null] if session.take else []) + cameras
	sources.clear()
	for source: Node in _listed:
		sources.add_item("%s, at rest" % scene.get_path_to(source) if source else "Recording")
	if _listed:
		sources.select(maxi(_listed.find(chosen), 0) if is_instance_valid(chosen) else 0)


func _advance(delta: float) -> void:
	var times: PackedFloat64Array = session.result.times
	if _play.button_pressed:
		_time += delta
		timeline.frame = mini(times.bsearch(_time), times.size() - 1)
		_play.button_pressed = _time < times[-1]
	_play.icon = get_theme_icon("Pause" if _play.button_pressed else "Play", "EditorIcons")
	_clock.text = "%.1f s" % times[timeline.frame]


func _show_recording() -> void:
	var shot: Dictionary = session.result.details[timeline.frame]
	var scene: Node = EditorInterface.get_edited_scene_root()
	if scene:
		viewfinder.show_shot(
			shot, scene.get_node_or_null(shot.camera), scene.get_node_or_null(shot.target)
		)
		_explain(shot.why)


func _show_at_rest(camera: Node) -> void:
	var pixels: Vector2 = (
		Vector2(
			ProjectSettings.get_setting("display/window/size/viewport_width"),
			ProjectSettings.get_setting("display/window/size/viewport_height")
		)
		/ ProjectSettings.get_setting("display/window/stretch/scale")
	)
	var aspect: float = SCREENS.values()[screens.selected]
	if aspect > 0.0:
		pixels = Vector2(aspect, 1.0) * maxf(pixels.x / aspect, pixels.y)
	var shot: Dictionary = FollowcamViewfinder.look(camera, pixels)
	viewfinder.aspect = pixels.aspect()
	viewfinder.show_shot(shot, camera, null)
	_explain(shot.get("why", "Set this camera's `target` to see what it shows."))


func _explain(text: String) -> void:
	var parts: PackedStringArray = text.replace("[", "[lb]").split("`")
	var accent: String = get_theme_color("accent_color", "Editor").to_html()
	for index: int in range(1, parts.size(), 2):
		parts[index] = "[color=#%s]%s[/color]" % [accent, parts[index]]
	var marked: String = "[b]Why the view is here[/b]\n" + "".join(parts) if text else ""
	if why.text != marked:
		why.text = marked


func _ask_for_file(is_saving: bool) -> void:
	var scene: Node = EditorInterface.get_edited_scene_root()
	var path: String = scene.scene_file_path if scene else "res://"
	_files.file_mode = (
		EditorFileDialog.FILE_MODE_SAVE_FILE if is_saving else EditorFileDialog.FILE_MODE_OPEN_FILE
	)
	_files.current_path = ProjectSettings.globalize_path(path.get_basename() + ".shots")
	_files.popup_file_dialog()


func _on_file_selected(path: String) -> void:
	if _files.file_mode == EditorFileDialog.FILE_MODE_SAVE_FILE:
		session.save(path)
	else:
		session.open(path)


func _on_play() -> void:
	if _play.button_pressed:
		seek(timeline.frame % maxi(session.result.times.size() - 1, 1))


func _on_fault_selected(index: int) -> void:
	if index < session.result.faults.size():
		seek(session.result.faults[index].frame)


func _on_reviewed() -> void:
	var result: Dictionary = session.result
	timeline.show_results(result, session.last_result)
	_save.disabled = session.take == null
	_play.disabled = result.is_empty()
	faults.clear()
	for fault: Dictionary in result.get("faults", []):
		var text: String = "%.1f s: %s (%s)" % [fault.time, FAULTS[fault.kind], fault.kind]
		faults.add_item(text, get_theme_icon("StatusError", "EditorIcons"))
	for warning: String in result.get("warnings", []):
		faults.add_item(warning, get_theme_icon("StatusWarning", "EditorIcons"))
	faults.visible = faults.item_count > 0
	if result.is_empty():
		_play.button_pressed = false
		_clock.text = ""
		_time = 0.0
		sources.select(-1)
		_is_list_outdated = true
	timeline.frame = clampi(timeline.frame, 0, maxi(result.get("views", []).size() - 1, 0))
