extends "res://support/both_dimensions.gd"
## The game writes `zoom`, `fov` or `size` while the camera is changing it.

## For each: the game's value at the start, a goal, and what the camera makes of that goal.
const CASES = {zoom = [1.0, 1.5, 0.75], fov = [75.0, 60.0, 75.0], size = [16.0, 12.0, 24.0]}

var property
var goal
var changed_goal
var each_frame = Callable()
var each_tick = Callable()


func variants():
	var all = []
	for kind in [["2D", "zoom"], ["3D", "fov"], ["3D", "size"]]:
		all += [
			kind + ["frame", "plain"], kind + ["tick", "plain"], kind + ["tick", "interpolated"]
		]
	return all


func _process(_delta):
	if each_frame:
		each_frame.call()


func _physics_process(delta):
	super(delta)
	if each_tick:
		each_tick.call()


func start_changed(variant):
	property = variant[1]
	goal = CASES[property][1]
	changed_goal = CASES[property][2]
	if property == "fov":
		speed = 40.0
		camera = add("ChaseCamera3D", {target = player, fov_boost = 15})
	else:
		add_zone(-50, 50, {zoom = 0.5})
		camera = add_follower(player)
	write(CASES[property][0])
	await wait_physics_frames(150 if property == "fov" else 3)


func as_value(number):
	return Vector2.ONE * number if property == "zoom" else number


func write(number, prefix = ""):
	camera.set(prefix + property, as_value(number))


func read(prefix = ""):
	var value = camera.get(prefix + property)
	return value.x if property == "zoom" else value


func keep_doing(variant, action):
	set("each_" + variant[2], action)


## What each of the next frames is drawn with.
func drawn_values(frames):
	var values = []
	for i in frames:
		await wait_process_frames(1)
		values.append(viewport.canvas_transform.x.x if property == "zoom" else read())
	return values


func test_the_same_value_on_every_frame_keeps_the_change(variant):
	await start_changed(variant)
	keep_doing(variant, func(): write(goal))
	for value in (await drawn_values(90)).slice(50):
		assert_almost_eq(value, changed_goal, changed_goal * 0.002)
	assert_almost_eq(read("base_"), goal, 1e-4)


func test_a_tween_starts_from_the_screen_and_does_not_pop(variant):
	await start_changed(variant)
	var values = await drawn_values(1)
	var tween = create_tween().set_process_mode(int(variant[2] == "frame"))
	tween.tween_property(camera, property, as_value(goal), 1.0)
	values += await drawn_values(120)
	assert_lt(largest_step(values.map(func(value): return log(value))), 0.05)
	assert_almost_eq(values[-1], changed_goal, changed_goal * 0.002)


func test_easing_from_its_own_value_settles_on_the_goal_and_warns_once(variant):
	await start_changed(variant)
	keep_doing(variant, func(): write(lerpf(read(), goal, 0.1)))
	for value in (await drawn_values(300)).slice(90):
		assert_almost_eq(value, goal, goal * 0.002)
	assert_warned_once(["base_" + property])
	keep_doing(variant, Callable())
	assert_almost_eq((await drawn_values(45))[-1], changed_goal, changed_goal * 0.002)


func test_easing_the_base_keeps_the_change(variant):
	await start_changed(variant)
	keep_doing(variant, func(): write(lerpf(read("base_"), goal, 0.1), "base_"))
	var values = await drawn_values(120)
	assert_lt(largest_step(values.map(func(value): return log(value))), 0.06)
	assert_almost_eq(values[-1], changed_goal, changed_goal * 0.002)


func test_an_eased_zoom_settles_under_group_framing():
	property = "zoom"
	camera = add("TwoTargetCamera2D", {target = player, second = add_target(200)})
	each_frame = func(): write(lerpf(read(), 1.5, 0.1))
	assert_almost_eq((await drawn_values(240))[-1], 1.5, 0.003)
	assert_warned_once(["base_zoom"])


func test_an_eased_offset_settles_through_a_shake():
	await start()
	each_frame = func(): camera.offset = camera.offset.lerp(Vector2(20, 0), 0.1)
	camera.shake(1.0)
	for place in await film(150):
		assert_between(place, -10.0, 30.0)
	assert_almost_eq(view_x(), 20.0, 0.01)
