@tool
extends RefCounted
## The camera settings that suit each kind of game.

## Each has the class that it is for, the camera's settings, and those of its children by class.
const ALL: Dictionary = {
	"Platformer":
	{
		camera = "Camera2D",
		settings = {follow_offset = Vector2(0, -24), follow_rate = 8.0, ground_lock = true},
		children =
		{LookAheadLean2D = {lead_distance = 48.0, turn_distance = 12.0, hold_lead = true}},
	},
	"Top-down":
	{
		camera = "Camera2D",
		settings = {follow_rate = 5.0},
		children = {LookAheadLean2D = {lead_distance = 16.0, lead_rate = 2.0}},
	},
	"Metroidvania":
	{
		camera = "Camera2D",
		settings = {follow_rate = 8.0},
		children =
		{
			RoomFraming2D = {slide_time = 0.45},
			LookAheadLean2D =
			{
				lead_distance = 40.0,
				lead_axes = Vector2(1, 0),
				turn_distance = 12.0,
				hold_lead = true
			},
			PeekLean2D = {peek_distance = 32.0, peek_delay = 0.3},
		},
	},
	"Racer":
	{
		camera = "Camera2D",
		settings = {follow_rate = 8.0, screen_margin = 0.15},
		children = {LookAheadLean2D = {lead_distance = 56.0, lead_rate = 2.5, lead_time = 0.3}},
	},
	"Twin-stick":
	{
		camera = "Camera2D",
		settings = {follow_rate = 7.0, screen_margin = 0.15},
		children = {AimLean2D = {aim_share = 0.3, aim_distance = 40.0}},
	},
	"Third person":
	{
		camera = "OrbitingCamera3D",
		settings = {fov = 60.0, pitch = 15.0, distance = 4.5, ease_axes = Vector3(1, 0.4, 1)},
		children = {},
	},
	"Over the shoulder":
	{
		camera = "OrbitingCamera3D",
		settings =
		{fov = 50.0, pitch = 10.0, distance = 2.0, shoulder_offset = 0.7, wall_steering = false},
		children = {},
	},
	"Lock-on":
	{
		camera = "OrbitingCamera3D",
		settings = {fov = 60.0, pitch = 18.0, distance = 5.5, ease_axes = Vector3(1, 0.4, 1)},
		children = {},
	},
	"First person":
	{
		camera = "OrbitingCamera3D",
		settings =
		{
			pitch = 0.0,
			distance = 0.0,
			turn_target = true,
			min_pitch = -85.0,
			max_pitch = 85.0,
			min_distance = 0.0,
			zoom_step = 0.0
		},
		children = {},
	},
	"Car":
	{
		camera = "ChaseCamera3D",
		settings =
		{
			fov = 60.0,
			heading = 1,
			look_offset = Vector3(0, 1, 0),
			fov_boost = 14.0,
			ease_axes = Vector3(1, 0.7, 1),
			max_lag = 1.0
		},
		children = {},
	},
	"Isometric":
	{
		camera = "TrackingCamera3D",
		settings =
		{
			projection = 1,
			size = 10.0,
			rotation_degrees = Vector3(-35.264, 45, 0),
			distance = 30.0,
			dead_zone = Vector3(1.5, 3, 1.5)
		},
		children = {LookAheadLean3D = {lead_distance = 1.5, lead_rate = 2.0}},
	},
	"Fixed shot":
	{
		camera = "TrackingCamera3D",
		settings = {fov = 55.0, half_life = 0.2},
		children = {ScreenFraming3D = {dead_zone = Vector2(0.3, 0.3)}},
	},
	"Strategy":
	{
		camera = "BrowseCamera3D",
		settings = {fov = 45.0, distance = 30.0, min_distance = 8.0, max_distance = 60.0},
		children = {},
	},
}
## In 2D these are for a view whose shorter side is `VIEW` pixels, and are scaled to the game's.
const LENGTHS: Array[String] = [
	"follow_offset", "lead_distance", "turn_distance", "peek_distance", "aim_distance"
]
const VIEW: float = 180.0
## A camera of one of these classes does the child's work itself.
const BUILT_IN: Dictionary = {
	LookAheadCamera2D = "LookAheadLean2D", RoomCamera2D = "RoomFraming2D", AimCamera2D = "AimLean2D"
}
## Marks a child that a preset has added, and that the next one may remove.
const ADDED: StringName = &"_followcam_preset"


static func names_for(camera: Object) -> Array:
	if not "shot_priority" in camera:
		return []
	return ALL.keys().filter(func(title: String) -> bool: return camera.is_class(ALL[title].camera))


## Pass the editor's `history` to make it one undo step.
static func apply(title: String, camera: Node, history: Object = null) -> void:
	var preset: Dictionary = ALL[title]
	var steps: Array[Array] = []
	var settings: Dictionary = _defaults(camera).merged(preset.settings, true)
	for kind: String in preset.children:
		if BUILT_IN.get(camera.get_class(), "") == kind:
			settings.merge(preset.children[kind], true)
		else:
			steps += _child_steps(camera, kind, preset.children[kind])
	steps += _setting_steps(camera, camera, settings)
	for child: Node in camera.get_children():
		if child.has_meta(ADDED) and not child.get_class() in preset.children:
			steps.append([camera, "remove_child", [child], "add_child", [child, true]])
			steps.append([child, "get_owner", [], "set_owner", [child.owner]])
	if history:
		_commit(history, "Apply the %s preset" % title, camera, steps)
		return
	for step: Array in steps:
		step[0].callv(step[1], step[2])
		if step[1] == "remove_child":
			step[2][0].queue_free()


## The node that has the settings of a child of this class, if there is one.
static func holder(camera: Node, kind: String) -> Node:
	if BUILT_IN.get(camera.get_class(), "") == kind:
		return camera
	var found: Array[Node] = camera.find_children("*", kind, false, false)
	return found[0] if found else null


## What any other preset may have changed goes back to its default.
static func _defaults(camera: Node) -> Dictionary:
	var defaults: Dictionary = {}
	var fresh: Node = ClassDB.instantiate(camera.get_class())
	for title: String in names_for(camera):
		var own_part: Dictionary = ALL[title].children.get(BUILT_IN.get(camera.get_class(), ""), {})
		for setting: String in ALL[title].settings.merged(own_part):
			if setting != "rotation_degrees":
				defaults[setting] = fresh.get(setting)
	fresh.free()
	return defaults


static func _child_steps(camera: Node, kind: String, settings: Dictionary) -> Array[Array]:
	var child: Node = holder(camera, kind)
	var steps: Array[Array] = []
	var fresh: Node = ClassDB.instantiate(kind)
	var all: Dictionary = settings.duplicate()
	for preset: Dictionary in ALL.values():
		for setting: String in preset.children.get(kind, {}):
			all.get_or_add(setting, fresh.get(setting))
	if child:
		fresh.free()
	else:
		child = fresh
		child.name = kind
		child.set_meta(ADDED, true)
		var is_edited: bool = camera.is_part_of_edited_scene()
		var scene: Node = camera.get_tree().edited_scene_root if is_edited else camera.owner
		steps.append([camera, "add_child", [child, true], "remove_child", [child]])
		steps.append([child, "set_owner", [scene], "get_owner", []])
	return steps + _setting_steps(camera, child, all)


## Each step is an object, the call that does it with its arguments, and the one that undoes it.
static func _setting_steps(camera: Node, node: Node, settings: Dictionary) -> Array[Array]:
	var steps: Array[Array] = []
	for setting: String in settings:
		var value: Variant = settings[setting]
		if camera is Camera2D and setting in LENGTHS and not (value is float and value < 0.0):
			value *= _view(camera) / VIEW
		steps.append([node, "set", [setting, value], "set", [setting, node.get(setting)]])
	return steps


## The shorter side of what the camera shows, in world pixels.
static func _view(camera: Camera2D) -> float:
	var pixels: Vector2 = (
		Vector2(
			ProjectSettings.get_setting("display/window/size/viewport_width"),
			ProjectSettings.get_setting("display/window/size/viewport_height")
		)
		/ ProjectSettings.get_setting("display/window/stretch/scale")
	)
	var above: Node = camera.get_parent()
	while above and not above is Viewport:
		above = above.get_parent()
	if above is SubViewport and (above.is_part_of_edited_scene() or not Engine.is_editor_hint()):
		pixels = (
			above.get_parent().resolution if above.get_parent() is CrispPixelView else above.size
		)
	pixels /= camera.zoom.abs()
	return minf(pixels.x, pixels.y)


static func _commit(history: Object, title: String, camera: Node, steps: Array[Array]) -> void:
	history.create_action(title, UndoRedo.MERGE_DISABLE, camera)
	for step: Array in steps:
		history.callv("add_do_method", [step[0], step[1]] + step[2])
		history.callv("add_undo_method", [step[0], step[3]] + step[4])
		if step[1] == "add_child":
			history.add_do_reference(step[2][0])
		elif step[1] == "remove_child":
			history.add_undo_reference(step[2][0])
	history.commit_action()
