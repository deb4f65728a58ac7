extends "res://gallery_tests/gallery_case.gd"
## Plays the three 3D games, and measures each frame.

var pictures = []
var lost_frames = 0


func camera():
	return get_viewport().get_camera_3d()


func is_shown(node):
	var place = node.get_global_transform_interpolated().origin + Vector3.UP * 0.5
	var is_ahead = (camera().get_camera_transform().affine_inverse() * place).z < 0
	return (
		is_ahead and get_viewport().get_visible_rect().has_point(camera().unproject_position(place))
	)


## Holds the stick for a time, and counts the frames in which any of `nodes` is out of view.
func play(toward, seconds, nodes, each = Callable()):
	pilot.tilt("move", toward)
	for i in roundi(seconds * 60):
		await wait_process_frames(1)
		pictures.append(camera().get_camera_transform())
		lost_frames += int(not nodes.all(is_shown))
		if each:
			each.call()


func spread(values):
	return values.max() - values.min()


func biggest_step():
	var steps = range(1, pictures.size())
	return steps.map(func(i): return pictures[i].origin.distance_to(pictures[i - 1].origin)).max()


func test_the_car_stays_in_a_level_view_over_the_ramp_the_dunes_and_a_flip():
	await open("driving")
	var car = game.get_node("Car")
	var log = []
	var measure = func():
		var distance = car.get_global_transform_interpolated().origin.distance_to(
			pictures[-1].origin
		)
		log.append([distance, car.linear_velocity.length(), car.position.y, car.basis.y.y])
	await play(Vector2.UP, 7.5, [car], measure)
	await play(Vector2(1, -1), 1.5, [car], measure)
	await play(Vector2.DOWN, 1.0, [car], measure)
	car.linear_velocity.y = 0
	pilot.tap("fire")
	await play(Vector2.ZERO, 2.0, [car], measure)
	var column = func(index): return log.map(func(row): return row[index])
	var pitches = pictures.map(func(shot): return rad_to_deg(asin(shot.basis.z.y)))
	note("driving at up to %.0f m/s: pitch within %.1f°" % [column.call(1).max(), spread(pitches)])
	note("distance %.2f to %.2f m" % [column.call(0).min(), column.call(0).max()])
	assert_gt(column.call(1).max(), 20.0)
	assert_gt(column.call(2).max(), 3.0, "it jumps")
	assert_lt(column.call(3).min(), -0.5, "it turns over")
	assert_lt(column.call(0).max(), 7.7)
	assert_lt(spread(pitches.slice(0, 9 * 60)), 10.0, "over the ramp and through the air")
	assert_lt(spread(pitches), 40.0, "it rises over the crest of a dune that would hide the car")
	assert_eq(lost_frames, 0)


func test_the_walk_past_posts_and_pillars_and_up_the_stairs_is_smooth():
	await open("third_person")
	var runner = game.get_node("Runner")
	await play(Vector2.LEFT, 2.5, [runner])
	await play(Vector2.RIGHT, 2.6, [runner])
	camera().yaw = 90
	pictures.clear()
	await play(Vector2.RIGHT, 2.8, [runner])
	assert_lt(biggest_step(), 0.2, "past the pillars")
	camera().yaw = 0
	pictures.clear()
	await play(Vector2.UP, 2.6, [runner])
	assert_lt(biggest_step(), 0.2, "up the stairs")
	assert_gt(runner.position.y, 2.9)
	assert_eq(lost_frames, 0)


func test_aiming_closes_in_without_turning_the_view():
	await open("third_person")
	var runner = game.get_node("Runner")
	camera().yaw = 120
	await play(Vector2.ZERO, 0.2, [])
	for step in [[Input.action_press, &"AimCamera"], [Input.action_release, &"Camera"]]:
		step[0].call("take_aim")
		await play(Vector2.ZERO, 0.4, [runner])
		assert_eq(get_viewport().get_camera_3d().name, step[1])
		assert_almost_eq(rad_to_deg(pictures[-1].basis.get_euler().y), 120.0, 8.0)
	assert_eq(lost_frames, 0)


func test_the_camera_follows_through_the_house_without_closing_in():
	await open("third_person")
	var runner = game.get_node("Runner")
	runner.position = Vector3(-13, 0, 7)
	camera().snap()
	await play(Vector2.ZERO, 0.2, [])
	pictures.clear()
	var is_far = func(): assert_gt(pictures[-1].origin.distance_to(runner.position), 3.5)
	await play(Vector2.UP, 5.0, [runner], is_far)
	assert_lt(pictures[-1].origin.z, -10.5)
	assert_lt(biggest_step(), 0.25)
	assert_eq(lost_frames, 0)


func test_looking_round_in_the_corridor_never_leaves_it():
	await open("third_person")
	var runner = game.get_node("Runner")
	runner.position = Vector3(12, 0, 3)
	camera().snap()
	var look_round = func():
		var place = pictures[-1].origin
		assert_true(absf(place.x - 12) < 0.71 and place.y < 2.61, str(place))
		camera().yaw += 4
	await play(Vector2.ZERO, 1.5, [], look_round)
	await play(Vector2.UP, 1.5, [], look_round)


func test_the_isometric_view_grows_to_keep_the_flock_and_never_turns():
	await open("isometric")
	var flock = [game.get_node("Runner"), game.get_node("Sheep/Sheep1")]
	await play(Vector2.DOWN, 3.5, flock)
	assert_eq(hud_text("Score"), "Sheep 1/6")
	flock[1].set_physics_process(false)
	await play(Vector2.LEFT, 4.0, flock)
	assert_gt(camera().size, 11.0)
	assert_eq(lost_frames, 0)
	assert_true(pictures.all(func(shot): return shot.basis.is_equal_approx(pictures[0].basis)))
