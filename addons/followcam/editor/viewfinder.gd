@tool
extends Control
## The scene as a camera frames it, with guides that can be dragged.

const Guides := preload("guides.gd")
const Picture := preload("picture.gd")
## A guide can be picked up from so many pixels away.
const REACH: float = 7.0

## The width of the screen over its height.
var aspect: float = 16.0 / 9.0
var guides: Array = []

var _history: EditorUndoRedoManager
var _picture: SubViewport = Picture.new()
var _shot: Dictionary = {}
var _dragged: RefCounted
var _value_before: Variant


func _init(history: EditorUndoRedoManager) -> void:
	_history = history
	visibility_changed.connect(_render_while_visible)
	add_child(_picture)
	clip_contents = true
	size_flags_horizontal = SIZE_EXPAND_FILL
	custom_minimum_size = Vector2(240, 135) * EditorInterface.get_editor_scale()


## `shot` is one frame of a review's details, or empty. `camera` and `hero` may be null.
func show_shot(shot: Dictionary, camera: Node, hero: Node) -> void:
	if "pixels" in shot:
		aspect = shot.pixels.aspect()
	var drawn: Array = [_shot, _picture.size, guides.map(_ends_of)]
	_shot = shot
	_picture.size = Vector2i(screen().size).maxi(2)
	guides = []
	if shot:
		_picture.show_shot(
			shot, camera if camera else EditorInterface.get_edited_scene_root(), hero
		)
	if shot and camera:
		var middle: Vector3 = shot.body.get_center() if shot.get("body") is AABB else Vector3.ZERO
		guides = Guides.of(camera, _picture.view_at(shot.get("pivot", middle)))
	if drawn != [_shot, _picture.size, guides.map(_ends_of)] or _dragged:
		queue_redraw()


## Where the picture is.
func screen() -> Rect2:
	var fitted: Vector2 = Vector2(aspect, 1.0) * minf(size.x / aspect, size.y)
	return Rect2((size - fitted) / 2.0, fitted)


## UPDATE_WHEN_VISIBLE skips the first frame, and an idle editor draws no second one.
func _render_while_visible() -> void:
	_picture.render_target_update_mode = (
		SubViewport.UPDATE_ALWAYS if is_visible_in_tree() else SubViewport.UPDATE_DISABLED
	)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and _dragged and is_instance_valid(_dragged.node):
		var share: Vector2 = (event.position - screen().position) / screen().size
		_dragged.node.set(_dragged.setting, _dragged.value_at(share))
	elif event is InputEventMouseMotion:
		var guide: RefCounted = _guide_at(event.position)
		var resizing: Array[CursorShape] = [CURSOR_HSIZE, CURSOR_VSIZE]
		mouse_default_cursor_shape = resizing[guide.axis] if guide else CURSOR_ARROW
	elif event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		_drop()
		_dragged = _guide_at(event.position) if event.pressed else null
		_value_before = _dragged.node.get(_dragged.setting) if _dragged else null


func _get_tooltip(at: Vector2) -> String:
	var guide: RefCounted = _guide_at(at)
	return "Drag to set %s of %s." % [guide.setting, guide.node.name] if guide else ""


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color(get_theme_color("font_color", "Editor"), 0.06))
	if _shot.is_empty():
		return
	var width: float = EditorInterface.get_editor_scale()
	draw_texture_rect(_picture.get_texture(), screen(), false)
	var outline: PackedVector2Array = (
		Transform2D(0, screen().position) * _picture.outline_of(_shot.get("body"))
	)
	if outline.size() > 3:
		if Geometry2D.triangulate_polygon(outline.slice(1)):
			draw_colored_polygon(
				outline.slice(1), Color(Picture.GHOST, 0.15 if "place" in _shot else 0.55)
			)
		draw_polyline(outline, Picture.GHOST, width, true)
		_point_to(outline)
	for ends: Array in guides.map(_ends_of):
		if ends:
			draw_line(ends[0], ends[1], Color(0, 0, 0, 0.4), 3.5 * width)
			draw_line(ends[0], ends[1], ends[2], 1.5 * width)


## An arrow at the edge, for a hero who is off screen.
func _point_to(outline: PackedVector2Array) -> void:
	var body: Rect2 = Rect2(outline[0], Vector2.ZERO)
	for corner: Vector2 in outline:
		body = body.expand(corner)
	if body.intersects(screen(), true):
		return
	var length: float = 14.0 * EditorInterface.get_editor_scale()
	var tip: Vector2 = body.get_center().clamp(screen().position, screen().end)
	var back: Vector2 = body.get_center().direction_to(tip) * length
	var arrow: PackedVector2Array = [tip, tip + back.rotated(0.6), tip + back.rotated(-0.6)]
	draw_colored_polygon(arrow, get_theme_color("error_color", "Editor"))


func _ends_of(guide: RefCounted) -> Array:
	if not is_instance_valid(guide.node):
		return []
	var place: Callable = func(share: Vector2) -> Vector2:
		return screen().position + share.clampf(0.0, 1.0) * screen().size
	return Array(guide.ends()).map(place) + [guide.color]


func _guide_at(at: Vector2) -> RefCounted:
	var nearest: RefCounted = null
	var least: float = REACH * EditorInterface.get_editor_scale()
	for guide: RefCounted in guides:
		var ends: Array = _ends_of(guide)
		var gap: float = (
			at.distance_to(Geometry2D.get_closest_point_to_segment(at, ends[0], ends[1]))
			if ends
			else INF
		)
		if gap <= least:
			nearest = guide
			least = gap
	return nearest


func _drop() -> void:
	if _dragged == null or not is_instance_valid(_dragged.node):
		return
	var value: Variant = _dragged.node.get(_dragged.setting)
	if value != _value_before:
		_history.create_action("Set " + _dragged.setting)
		_history.add_do_property(_dragged.node, _dragged.setting, value)
		_history.add_undo_property(_dragged.node, _dragged.setting, _value_before)
		_history.commit_action()
