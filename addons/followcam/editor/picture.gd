@tool
extends SubViewport
## Draws the edited scene's world from a given view, with a ghost where the recording has the hero.

const GHOST: Color = Color(0.7, 0.95, 1.0, 0.85)
## The renderer is told to put the real hero on this layer, which only this viewport leaves out.
const UNSEEN: int = 1 << 19
const SPRITES: Array[String] = ["Sprite2D", "AnimatedSprite2D", "Polygon2D"]

var _eye: Camera3D = Camera3D.new()
## A layer has a canvas of its own, which keeps the ghost out of the editor's viewport.
var _layer: CanvasLayer = CanvasLayer.new()
var _ghost: Node2D = Node2D.new()
var _ghost_of: Node2D
var _unseen: Node


func _init() -> void:
	add_child(_eye)
	add_child(_layer)
	_layer.add_child(_ghost)
	_ghost.modulate = GHOST
	gui_disable_input = true
	canvas_cull_mask &= ~UNSEEN
	var filter: String = "rendering/textures/canvas_textures/default_texture_filter"
	canvas_item_default_texture_filter = ProjectSettings.get_setting(filter)


func _exit_tree() -> void:
	leave_out(null)


## `shot` is one frame of a review's details. `seen` is any node of the world that it is in.
func show_shot(shot: Dictionary, seen: Node, hero: Node) -> void:
	leave_out(hero)
	var is_2d: bool = "canvas" in shot
	if is_2d and seen is CanvasItem and world_2d != seen.get_world_2d():
		world_2d = seen.get_world_2d()
	if seen is Node3D and world_3d != seen.get_world_3d():
		world_3d = seen.get_world_3d()
	disable_3d = is_2d
	RenderingServer.viewport_set_disable_2d(get_viewport_rid(), not is_2d)
	if is_2d:
		canvas_transform = shot.canvas.scaled(Vector2(size) / shot.pixels)
		_place_ghost(hero as Node2D, shot)
		return
	_eye.transform = shot.transform
	_eye.projection = mini(shot.projection, 1) as Camera3D.ProjectionType
	_eye.fov = shot.fov
	_eye.size = shot.size
	if seen is Camera3D:
		for setting: String in ["keep_aspect", "near", "far", "environment", "cull_mask"]:
			_eye.set(setting, seen.get(setting))
	_eye.cull_mask &= ~UNSEEN


## The real hero stands at the start, where he would be taken for the ghost. Null shows him again.
func leave_out(hero: Node) -> void:
	if is_same(hero, _unseen):
		return
	if is_instance_valid(_unseen):
		_set_unseen(_unseen, false)
	_unseen = hero
	if hero:
		_set_unseen(hero, true)


## The outline of the hero's body on the picture, in its pixels. It is empty where he is not ahead.
func outline_of(body: Variant) -> PackedVector2Array:
	var corners: PackedVector2Array = []
	if body is Rect2:
		var box: Rect2 = body if body.has_area() else body.grow(4.0 / canvas_transform.x.length())
		for share: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
			corners.append(canvas_transform * (box.position + box.size * share))
	elif body is AABB:
		var box: AABB = body if body.has_volume() else body.grow(0.2)
		for index: int in 48:
			var ring: Vector2 = (
				Vector2.from_angle(index * TAU / 12.0) * [0.5, 1.0, 1.0, 0.5][index / 12]
			)
			var share: Vector3 = Vector3(ring.x, [-1.0, -0.6, 0.6, 1.0][index / 12], ring.y)
			var point: Vector3 = box.get_center() + box.size * share / 2.0
			if _eye.is_position_behind(point):
				return []
			corners.append(_eye.unproject_position(point))
	return Geometry2D.convex_hull(corners) if corners else corners


## The size of the screen in the world, at `point` in 3D.
func view_at(point: Vector3) -> Vector2:
	if disable_3d:
		return Vector2(size) / canvas_transform.get_scale().abs()
	var depth: float = maxf((_eye.position - point).dot(_eye.basis.z), 0.5)
	var corner: Vector3 = _eye.project_position(Vector2.ZERO, depth)
	var across: float = corner.distance_to(_eye.project_position(Vector2(size.x, 0), depth))
	return Vector2(size) * across / size.x


func _set_unseen(hero: Node, is_unseen: bool) -> void:
	if hero is CanvasItem:
		var layer: int = UNSEEN if is_unseen else hero.visibility_layer
		RenderingServer.canvas_item_set_visibility_layer(hero.get_canvas_item(), layer)
	for part: Node in [hero] + hero.find_children("*", "GeometryInstance3D", true, false):
		if part is GeometryInstance3D:
			var layers: int = UNSEEN if is_unseen else part.layers
			RenderingServer.instance_set_layer_mask(part.get_instance(), layers)


func _place_ghost(hero: Node2D, shot: Dictionary) -> void:
	_ghost.visible = hero != null and "place" in shot
	if not _ghost.visible:
		return
	if not is_same(hero, _ghost_of):
		_dress_ghost(hero)
	_layer.transform = canvas_transform
	_ghost.transform = shot.place


func _dress_ghost(hero: Node2D) -> void:
	_ghost_of = hero
	for old: Node in _ghost.get_children():
		old.free()
	for part: Node in [hero] + hero.find_children("*", "Node2D", true, false):
		if part.get_class() in SPRITES and part.is_visible_in_tree():
			var copy: Node2D = part.duplicate(0)
			for child: Node in copy.get_children():
				child.free()
			copy.transform = hero.global_transform.affine_inverse() * part.global_transform
			_ghost.add_child(copy)
