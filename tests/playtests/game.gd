extends Node
## What the games of both dimensions share: a screen, the draw of features, events and the judge.
##
## A game overrides `build` and `show_to_judge`. Each feature has its own stream of random numbers,
## so one can be left out, or a new one added, and the rest of a seed stays as it was.

const Presets = preload("res://addons/followcam/editor/presets.gd")
const SECONDS = 20.0

## The seed.
var number = 0
var left_out = []
## Unless it is empty, the camera has this preset and no other settings.
var preset = ""
var is_traced = false
## Unless it is null, the game has just these features, and everything on its defaults.
var bare_features
## The stream of the feature that was last drawn.
var random = RandomNumberGenerator.new()
var judge = FollowcamJudge.new()
var viewport = SubViewport.new()
## How far the subject has gone.
var travel = 0.0
## The seconds of play so far, pauses included.
var time = 0.0
## A camera runs although the game is paused.
var is_running_in_pause = false

var _features = []
var _set_up = []
var _events = []
var _happened = []
var _trace = []
var _flags = 0
var _shake_left = 0.0


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	process_physics_priority = -100
	viewport.process_mode = PROCESS_MODE_PAUSABLE
	get_tree().physics_interpolation = draws("interpolation", 0.5)
	build()
	if draws("pause", 0.3):
		at_times(2, pause.bind(between(0.1, 0.8)))
	if draws("slow_motion", 0.1):
		at_times(1, _slow_down.bind(pick([0.05, 0.3, 0.5])))


func _exit_tree():
	get_tree().paused = false
	Engine.time_scale = 1.0


func _physics_process(_delta):
	time += 1.0 / Engine.physics_ticks_per_second
	while _events and _events[-1].time <= time:
		var event = _events.pop_back()
		_happened.append(event.name)
		event.action.call()


## Adds `viewport` with `show_viewport`, and fills it.
func build():
	pass


## Adds the frame that is about to be drawn to `judge`. While `is_traced`, it returns what is in it.
func show_to_judge(_seconds, _frame_flags):
	return ""


func judge_frame():
	var is_held = get_tree().paused and not is_running_in_pause
	var seconds = 0.0 if is_held else get_process_delta_time()
	if _shake_left > 0.0:
		_shake_left -= seconds
		_flags |= FollowcamJudge.SHAKEN
	var shown = show_to_judge(seconds, _flags)
	if is_traced:
		_trace.append("%d: %s %s" % [_trace.size(), shown, " ".join(_happened)])
	_happened.clear()
	_flags = 0


func is_over():
	return time >= SECONDS


func result():
	return {
		faults = judge.get_faults(),
		features = _features,
		set_up = " ".join(_set_up),
		trace = _trace,
		travel = travel,
	}


## Whether this seed has the feature. If so, `random` is its stream until the next draw.
func draws(feature, chance):
	use_stream(feature)
	var is_drawn = random.randf() < chance
	if bare_features != null:
		is_drawn = feature in bare_features or is_drawn and feature == "interpolation"
	if not is_drawn or feature in left_out:
		return false
	_features.append(feature)
	_set_up.append(feature)
	return true


## For what every seed has, such as its level.
func use_stream(stream):
	random.seed = hash([number, stream])


## Adds to the set-up that a failure prints.
func mention(detail):
	_set_up.append("(%s)" % str(detail).replace('"', "").replace("&", ""))


func pick(choices):
	return choices[random.randi() % choices.size()]


func between(least, most):
	return snappedf(random.randf_range(least, most), 0.01)


## `kind` is a class name or a node.
func add(kind, properties, parent):
	var node = ClassDB.instantiate(kind) if kind is String else kind
	_write(node, properties)
	parent.add_child(node)
	return node


## Changes settings, and mentions them.
func tune(node, properties):
	_write(node, properties)
	mention(properties)


func show_viewport():
	if DisplayServer.get_name() == "headless":
		add_child(viewport)
		return
	var picture = add("TextureRect", {texture = viewport.get_texture()}, self)
	picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	picture.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	picture.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	add_child(viewport)


## Has the feature that was last drawn call `action` in some physics ticks.
func at_times(count, action):
	for i in count:
		at(between(1.0, SECONDS - 1.0), _features[-1], action)


func at(when, event_name, action):
	var index = _events.bsearch_custom({time = when}, func(a, b): return a.time > b.time)
	_events.insert(index, {time = when, name = event_name, action = action})


## Tells the judge of something in this frame: `FollowcamJudge.CUT`, for example.
func flag(flags):
	_flags |= flags


func flag_shake(seconds):
	_shake_left = maxf(_shake_left, seconds)


func pause(seconds):
	get_tree().paused = true
	at(time + seconds, "unpause", get_tree().set.bind("paused", false))


func _slow_down(time_scale):
	Engine.time_scale = time_scale
	at(time + 0.7, "full_speed", Engine.set.bind("time_scale", 1.0))


func _write(node, properties):
	for property in properties:
		assert(property in node, "%s has no %s" % [node, property])
		node.set(property, properties[property])
