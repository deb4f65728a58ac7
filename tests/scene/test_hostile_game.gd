extends "res://runner/test_case.gd"
## `cargo xtask soak` runs this for longer, and `--seed` repeats a run.

const HostileGame = preload("res://support/hostile_game.gd")
const Runner = preload("res://runner/runner.gd")

var game
var bounds_checks = 0
## At the last check. A room that has just been taken away still holds the view until the next step.
var had_rooms = false


func test_no_game_can_break_a_camera():
	var ticks = int(Runner.option("ticks", "10000"))
	await play(ticks, false)
	# Few games leave a camera alone for long enough, and any change to a camera makes another game.
	if bounds_checks <= ticks / 200:
		await play(ticks, false, 1)
	assert_gt(bounds_checks, ticks / 200)


func test_no_3d_game_can_break_a_camera():
	await play(int(Runner.option("ticks", "10000")) / 2, true)


func play(ticks, is_3d, games_before = 0):
	var game_seed = int(Runner.option("seed", "1")) + games_before
	frame_limit = (games_before + 1) * (ticks + 1000)
	fill_font_caches()
	var usage = []
	for part in 4:
		game = HostileGame.new()
		game.random.seed = game_seed * 4 + part
		if is_3d:
			game.keep_to_3d()
		add_child_autofree(game)
		for tick in ticks / 4:
			game.do_mischief()
			await wait_process_frames(1)
			check_view()
			await get_tree().physics_frame
			error_log.take_warnings()
			if failures or error_log.has_errors():
				failures.push_front("seed %d, part %d, tick %d" % [game_seed, part, tick])
				var view = game.viewport
				failures.append(describe(view.get_camera_3d() if is_3d else view.get_camera_2d()))
				return
		game.queue_free()
		await wait_physics_frames(3)
		error_log.take_warnings()
		usage.append(
			[Performance.get_monitor(Performance.OBJECT_COUNT), OS.get_static_memory_usage()]
		)
	note("objects and bytes after each quarter: %s; %d bounds checks" % [usage, bounds_checks])
	assert_lt(usage[3][0] - usage[0][0], 1, "objects")
	# Without threads, the engine's WorkerThreadPool leaks on every tick.
	if OS.has_feature("threads"):
		assert_lt(usage[3][1], usage[0][1] + 1_000_000, "memory")


## The engine keeps each glyph that `debug_draw` has written, and its latest lines and paragraphs.
func fill_font_caches():
	var item = autofree(Node2D.new()).get_canvas_item()
	var text = "".join(range(32, 127).map(char)) + "−×°"
	for size in [8, 16]:
		ThemeDB.fallback_font.draw_string(item, Vector2.ZERO, text, 0, -1, size)
		ThemeDB.fallback_font.draw_string_outline(item, Vector2.ZERO, text, 0, -1, size, 4)
	for i in 64:
		ThemeDB.fallback_font.draw_string(item, Vector2.ZERO, str(i))
		ThemeDB.fallback_font.draw_multiline_string(item, Vector2.ZERO, str(i))


func check_view():
	var canvas = game.viewport.canvas_transform
	assert_true(canvas.is_finite(), "the view is %s" % canvas)
	var camera_3d = game.viewport.get_camera_3d()
	assert_true(camera_3d == null or camera_3d.global_transform.is_finite(), "the 3D view")
	var camera = game.viewport.get_camera_2d()
	if camera and game.meddled_in != Engine.get_process_frames() and is_bound(camera):
		check_bounds(camera, canvas.affine_inverse() * game.viewport.get_visible_rect())


func is_bound(camera):
	if not (camera.get_instance_id() in game.settled and camera.bounds is Control):
		return false
	var target = camera.target
	return (
		camera.can_process()
		and not game.has_handovers
		and not is_split()
		and camera.shake_roll == 0
		and not may_show_the_outside(camera)
		and camera.limit_left == -10_000_000
		and camera.bounds.is_inside_tree()
		and target != null
		and target.is_inside_tree()
		and target.global_position.length() < 1e6
		and target != camera
		and not camera.is_ancestor_of(target)
		and not rides_a_camera(camera.bounds)
		and not is_carried_between_ticks(camera.bounds)
		and camera.bounds_margin == 0
	)


## To show its target, a view may show the outside at a turned corner, or behind the HUD.
func may_show_the_outside(camera):
	var is_turned = game.viewport.canvas_transform.get_rotation() != 0
	return camera.keep_on_screen and (is_turned or camera.safe_area != null)


## A split view that has anyone to show takes the viewport over.
func is_split():
	var is_there = func(it): return is_instance_valid(it)
	var has_players = func(view): return view.targets.any(is_there) or view.cameras.any(is_there)
	return game.viewport.find_children("*", "MergingSplitView", true, false).any(has_players)


## Such bounds are drawn short of where they are.
func is_carried_between_ticks(node):
	return get_tree().physics_interpolation and node.get_parent() != game.level


## Such bounds move after the camera that they hold has been drawn.
func rides_a_camera(node):
	return node != null and (node is Camera2D or rides_a_camera(node.get_parent()))


## A view larger than its bounds is centred on them.
func check_bounds(camera, view):
	var bounds = camera.bounds.get_global_transform() * Rect2(Vector2.ZERO, camera.bounds.size)
	if camera.offset.length() > 1e6 or bounds.position.length() > 1e6 or not bounds.has_area():
		return
	bounds_checks += 1
	var play = ((bounds.size - view.size) / 2).maxf(0.0)
	var off_centre = (view.get_center() - camera.offset - bounds.get_center()).abs()
	var rounding = 0.05 + 1e-5 * (view.size.length() + view.position.length())
	# Whole pixels cannot always be centred, or carry a fractional offset.
	var pixel = 1.0 / camera.zoom.abs()[camera.zoom.abs().min_axis_index()]
	if camera.offset != Vector2.ZERO or minf(play.x, play.y) < pixel:
		rounding += pixel
	# Between a room's wall and the bounds, the view takes the nearest whole pixel, like the level.
	elif (had_rooms or has_rooms(camera)) and is_on_whole_pixels():
		rounding += pixel * Vector2(0.5, 0.5).length()
	had_rooms = has_rooms(camera)
	var excess = (off_centre - play).maxf(0.0).length()
	assert_lt(excess, rounding, "%s: %s is outside %s" % [camera.get_class(), view, bounds])


func has_rooms(camera):
	return ([camera] + camera.get_children()).any(func(it): return it.has_signal("room_changed"))


func is_on_whole_pixels():
	var origin = game.viewport.canvas_transform.origin
	return origin == origin.round()


func describe(camera):
	if camera == null:
		return "no camera"
	var changed = {paused = get_tree().paused, time_scale = Engine.time_scale}
	for property in ClassDB.class_get_property_list(camera.get_class()):
		var value = camera.get(property.name)
		var default = ClassDB.class_get_property_default_value(camera.get_class(), property.name)
		if property.usage & PROPERTY_USAGE_STORAGE and not is_same(value, default):
			changed[property.name] = value
	return "%s under %s: %s" % [camera, camera.get_parent(), changed]
