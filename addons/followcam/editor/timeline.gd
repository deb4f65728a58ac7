@tool
extends Control
## A plot of the view's speed through a recording, with its faults as marks. Click or drag to scrub.

signal scrubbed(frame: int)

var frame: int = 0:
	set(value):
		frame = value
		queue_redraw()

var _result: Dictionary = {}
var _speeds: PackedFloat32Array = []
var _last_result: Dictionary = {}
var _last_speeds: PackedFloat32Array = []
var _top_speed: float = 1.0


func _init() -> void:
	custom_minimum_size.y = 72.0 * EditorInterface.get_editor_scale()
	size_flags_horizontal = SIZE_EXPAND_FILL
	clip_contents = true


func show_results(result: Dictionary, last_result: Dictionary) -> void:
	_result = result
	_last_result = last_result
	_speeds = _speeds_of(result)
	_last_speeds = _speeds_of(last_result)
	# A cut is far faster than all else, and would flatten the plot.
	var sorted: PackedFloat32Array = _speeds + _last_speeds
	sorted.sort()
	_top_speed = maxf(sorted[int(sorted.size() * 0.98)] * 1.25, 0.01) if sorted else 1.0
	queue_redraw()


func mark_of(fault: Dictionary) -> Rect2:
	var width: float = maxf(_x_of(fault.duration), 6.0 * EditorInterface.get_editor_scale())
	return Rect2(_x_of(fault.time), size.y - _lane(), width, _lane())


func _gui_input(event: InputEvent) -> void:
	var is_held: bool = event is InputEventMouse and event.button_mask & MOUSE_BUTTON_MASK_LEFT
	if event is InputEventMouseButton:
		# A quick tap is over before its mask is read.
		is_held = event.pressed and event.button_index == MOUSE_BUTTON_LEFT
	if _result.is_empty() or not is_held:
		return
	var fault: Dictionary = _fault_at(event.position) if event is InputEventMouseButton else {}
	var time: float = event.position.x / size.x * _length()
	scrubbed.emit(fault.frame if fault else mini(_result.times.bsearch(time), _speeds.size() - 1))


func _get_tooltip(at: Vector2) -> String:
	var fault: Dictionary = _fault_at(at)
	if fault:
		return "%s at %.1f s. Click to see it." % [fault.kind.capitalize(), fault.time]
	return "The speed of the view. The faint line is from before your last edit."


func _draw() -> void:
	var ink: Color = get_theme_color("font_color", "Editor")
	draw_rect(Rect2(Vector2.ZERO, size), Color(ink, 0.06))
	draw_rect(Rect2(0, size.y - _lane(), size.x, _lane()), Color(ink, 0.06))
	if _result.is_empty():
		return
	var danger: Color = get_theme_color("error_color", "Editor")
	for fault: Dictionary in _last_result.get("faults", []):
		draw_rect(mark_of(fault).grow(-1.0), Color(danger, 0.4), false, 1.0)
	for fault: Dictionary in _result.faults:
		var mark: Rect2 = mark_of(fault)
		draw_rect(Rect2(mark.position.x, 0, mark.size.x, size.y), Color(danger, 0.12))
		draw_rect(mark, danger)
	_plot(_last_speeds, Color(ink, 0.3))
	_plot(_speeds, get_theme_color("accent_color", "Editor"))
	var x: float = _x_of(_result.times[mini(frame, _speeds.size() - 1)])
	draw_line(Vector2(x, 0), Vector2(x, size.y), ink, 2.0 * EditorInterface.get_editor_scale())
	var font_size: int = int(get_theme_default_font_size() * 0.85)
	var unit: String = "px/s" if _result.views[0] is Vector2 else "m/s"
	var label: String = "View speed, on a scale of 0 to %s %s" % [String.num(_top_speed, 1), unit]
	var at: Vector2 = Vector2(font_size * 0.4, font_size * 1.1)
	draw_string(
		get_theme_default_font(),
		at,
		label,
		HORIZONTAL_ALIGNMENT_LEFT,
		-1,
		font_size,
		Color(ink, 0.7)
	)


## One point to a column of pixels, at the highest speed in it.
func _plot(speeds: PackedFloat32Array, color: Color) -> void:
	var points: PackedVector2Array = []
	var height: float = size.y - _lane() - 2.0
	for index: int in mini(speeds.size(), _result.times.size()):
		var point: Vector2 = Vector2(
			floorf(_x_of(_result.times[index])),
			1.0 + height * (1.0 - minf(speeds[index] / _top_speed, 1.0))
		)
		if points and points[-1].x == point.x:
			points[-1] = points[-1].min(point)
		else:
			points.append(point)
	if points.size() > 1:
		draw_polyline(points, color, EditorInterface.get_editor_scale(), true)


## Over a twentieth of a second, since without interpolation only some frames have a tick.
func _speeds_of(result: Dictionary) -> PackedFloat32Array:
	var speeds: PackedFloat32Array = []
	var views: Array = result.get("views", [])
	var from: int = 0
	for index: int in views.size():
		while from + 1 < index and result.times[index] - result.times[from + 1] >= 0.049:
			from += 1
		var seconds: float = result.times[index] - result.times[from]
		var way: float = _place(views[index]).distance_to(_place(views[from]))
		speeds.append(way / seconds if seconds > 0.0 else 0.0)
	return speeds


func _place(view: Variant) -> Vector3:
	return Vector3(view.x, view.y, 0) if view is Vector2 else view.origin


func _fault_at(at: Vector2) -> Dictionary:
	for fault: Dictionary in _result.get("faults", []):
		if mark_of(fault).has_point(at):
			return fault
	return {}


func _length() -> float:
	return maxf(_result.times[-1], 0.01)


func _x_of(time: float) -> float:
	return time / _length() * size.x


func _lane() -> float:
	return 12.0 * EditorInterface.get_editor_scale()
