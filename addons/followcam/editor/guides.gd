@tool
extends RefCounted
## The lines in the viewfinder that stand for a camera's settings. Places are shares of the screen.

const Presets := preload("presets.gd")
const DEAD_ZONE: Color = Color(1.0, 0.9, 0.3)
const MARGIN: Color = Color(1.0, 1.0, 1.0, 0.7)
const LEAD: Color = Color(0.45, 1.0, 0.55)
const PLACE: Color = Color(0.75, 0.6, 1.0)


class Guide:
	var node: Node
	var setting: String
	## The part of a vector that it sets, or -1.
	var part: int = -1
	var color: Color
	## It is `axis` of the screen that it moves along.
	var axis: int
	## It is at `origin + value * stride`, and reaches across the other axis over `span`.
	var origin: float
	var stride: float
	var span: Vector2
	var most: float = INF
	## What a value of -1 stands for.
	var auto: float = 0.0

	func ends() -> Array[Vector2]:
		var value: float = node.get(setting) if part < 0 else node.get(setting)[part]
		var at: float = origin + (auto if value < 0.0 else value) * stride
		if axis == Vector2.AXIS_X:
			return [Vector2(at, span.x), Vector2(at, span.y)]
		return [Vector2(span.x, at), Vector2(span.y, at)]

	## The setting's value that puts it at `point`.
	func value_at(point: Vector2) -> Variant:
		var number: float = snappedf(clampf((point[axis] - origin) / stride, 0.0, most), 0.01)
		if part < 0:
			return number
		var vector: Variant = node.get(setting)
		vector[part] = number
		return vector


## `view` is the size of the screen in the world, at the target.
static func of(camera: Node, view: Vector2) -> Array[Guide]:
	var guides: Array[Guide] = []
	if not "shot_priority" in camera:
		return guides
	if camera is Camera2D:
		_add_dead_zone(guides, camera)
		var inside: Vector2 = Vector2(camera.screen_margin, 1.0 - camera.screen_margin)
		for axis: int in 2:
			for side: int in 2:
				var line: Array = [axis, side, 1.0 - 2.0 * side, inside]
				_add(guides, [camera, "screen_margin", -1], MARGIN, line).most = 0.5
	elif camera is TrackingCamera3D and camera.target:
		var rise: float = absf(camera.global_basis.y.normalized().y)
		var zone: Vector2 = Vector2(camera.dead_zone.x, camera.dead_zone.y)
		_add_box(guides, camera, Vector2(0.5, 0.5), zone, Vector2(1.0, maxf(rise, 0.1)) / view)
	var framing: Node = Presets.holder(camera, "ScreenFraming3D")
	if framing and framing.enabled:
		_add_box(guides, framing, framing.screen_position, framing.dead_zone, Vector2.ONE)
		for axis: int in 2:
			var span: Vector2 = (
				Vector2(-0.08, 0.08) + Vector2.ONE * framing.screen_position[1 - axis]
			)
			_add(guides, [framing, "screen_position", axis], PLACE, [axis, 0, 1, span]).most = 1.0
	var lead: Node = Presets.holder(
		camera, "LookAheadLean2D" if camera is Camera2D else "LookAheadLean3D"
	)
	for way: float in [-1.0, 1.0] if lead and lead.get("enabled") != false else []:
		var line: Array = [Vector2.AXIS_X, 0.5, way / view.x, Vector2(0.38, 0.62)]
		_add(guides, [lead, "lead_distance", -1], LEAD, line).auto = minf(view.x, view.y) / 4.0
	return guides


static func _add_dead_zone(guides: Array[Guide], camera: Camera2D) -> void:
	var sides: Array = [["left", "right"], ["top", "bottom"]]
	var drags: Array[bool] = [camera.drag_horizontal_enabled, camera.drag_vertical_enabled]
	for axis: int in range(2).filter(func(index: int) -> bool: return drags[index]):
		var others: Array = sides[1 - axis].map(
			func(side: String) -> float: return camera.get("drag_%s_margin" % side)
		)
		var span: Vector2 = Vector2(1.0 - others[0], 1.0 + others[1]) / 2.0
		for end: int in 2:
			var line: Array = [axis, 0.5, end - 0.5, span if drags[1 - axis] else Vector2(0.2, 0.8)]
			_add(guides, [camera, "drag_%s_margin" % sides[axis][end], -1], DEAD_ZONE, line).most = 1.0


## For a `dead_zone` of that size, of which one unit covers `unit` of the screen.
static func _add_box(
	guides: Array[Guide], node: Node, middle: Vector2, zone: Vector2, unit: Vector2
) -> void:
	for axis: int in 2:
		var reach: float = maxf((zone * unit)[1 - axis] / 2.0, 0.03)
		var span: Vector2 = Vector2(-reach, reach) + Vector2.ONE * middle[1 - axis]
		for way: float in [-0.5, 0.5]:
			_add(
				guides,
				[node, "dead_zone", axis],
				DEAD_ZONE,
				[axis, middle[axis], way * unit[axis], span]
			)


static func _add(guides: Array[Guide], owner: Array, color: Color, line: Array) -> Guide:
	var guide: Guide = Guide.new()
	guide.node = owner[0]
	guide.setting = owner[1]
	guide.part = owner[2]
	guide.color = color
	guide.axis = line[0]
	guide.origin = line[1]
	guide.stride = line[2]
	guide.span = line[3]
	guides.append(guide)
	return guide
