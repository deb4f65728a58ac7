extends "res://support/stage_3d.gd"
## A target at constant speed keeps still on a screen 1280 px wide.

const SPEED = Vector3(6, 0, -3)

var moves_per_frame = false
var head


func variants():
	return every_camera()


func _process(delta):
	if moves_per_frame:
		player.position += SPEED * delta
	if head:
		head.position.x += delta


func wobble_of(node):
	await wait_physics_frames(50)
	await wait_process_frames(1)
	var box = Rect2(on_screen(node), Vector2.ZERO)
	for i in 24:
		await wait_process_frames(1)
		box = box.expand(on_screen(node))
	return box.size.length()


func start_quick(kind, properties = {}):
	await start({half_life = 0.04, smooth_time = 0.08}.merged(properties), kind)
	add("LookAheadLean3D", {lead_rate = 20}, camera)


func test_a_target_moved_in_the_tick_is_steady(variant):
	await start_quick(variant[0])
	velocity = SPEED
	var wobble = await wobble_of(player)
	note("%s in the tick: %.4f px" % [variant, wobble])
	assert_lt(wobble, 0.1)


func test_a_target_moved_in_the_frame_is_steady(variant):
	player.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	await start_quick(variant[0], {smoothing = 1})
	moves_per_frame = true
	var wobble = await wobble_of(player)
	note("%s in the frame: %.4f px" % [variant, wobble])
	assert_lt(wobble, 0.1)


func test_a_blend_between_two_like_cameras_is_steady(variant):
	await start_quick(variant[0])
	var first = camera
	await start_quick(variant[0])
	velocity = SPEED
	await wait_physics_frames(10)
	get_tree().create_timer(0.85).timeout.connect(camera.activate.bind(0.05))
	first.kick(Vector3.ZERO)
	assert_lt(await wobble_of(player), 0.1)


func test_a_head_moved_in_the_frame_on_an_interpolated_body_is_steady():
	get_tree().physics_interpolation = true
	for kind in CAMERAS_3D:
		head = add("Node3D", {physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF}, player)
		await start({target = head, half_life = 0.04}, kind)
		velocity = SPEED
		await wait_physics_frames(50)
		var places = []
		for i in 24:
			await wait_process_frames(1)
			var place = player.get_global_transform_interpolated() * head.position
			places.append(camera.unproject_position(place))
		assert_lt(places.map(places[0].distance_to).max(), 0.1, kind)
		camera.free()


func test_a_dolly_with_no_target_moves_evenly():
	get_tree().physics_interpolation = true
	var rail = add("Path3D", {curve = Curve3D.new()})
	rail.curve.add_point(Vector3.ZERO)
	rail.curve.add_point(Vector3(50, 0, 0))
	for kind in CAMERAS_3D:
		await start({target = null, rail = rail, rail_speed = 6}, kind)
		await wait_physics_frames(5)
		var pictures = await film(24)
		for i in range(1, 24):
			var step = pictures[i].origin.x - pictures[i - 1].origin.x
			assert_almost_eq(step, 6 * get_process_delta_time(), 1e-4, kind)
		camera.free()
