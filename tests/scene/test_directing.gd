extends "res://support/stage.gd"
## Live blends, their curves, and the way back.

var boss
var talk


func before_each():
	viewport.size = Vector2i(320, 180)
	await start_locked()
	boss = add_locked(Vector2(400, 0), {name = "Boss"})
	talk = add_locked(Vector2(0, 300))
	await wait_physics_frames(2)


func curve_through(values):
	var curve = Curve.new()
	curve.max_value = 1e9
	for i in values.size():
		curve.add_point(Vector2(i / maxf(values.size() - 1, 1), values[i]), 0, 0, 1, 1)
	return curve


## An array that gets an entry when the `await` ends.
func when_over(awaited):
	var log = []
	var wait = func():
		await awaited
		log.append(true)
	wait.call()
	return log


func test_the_outgoing_camera_goes_on_easing_as_the_engine_would(_variant):
	var paths = []
	boss.blend_curve = curve_through([0, 0, 0, 1])
	for blends in [false, true]:
		player.position = Vector2.ZERO
		player.velocity = Vector2.ZERO
		camera.mode = TrackingCamera2D.MODE_SMOOTH_DEAD_ZONE
		camera.activate(0.0)
		camera.snap()
		await wait_physics_frames(2)
		player.velocity = Vector2(200, -90)
		await wait_physics_frames(20)
		if blends:
			boss.activate(3.0)
		paths.append(await trace(40))
	for i in 40:
		assert_almost_eq(paths[1][i], paths[0][i], 0.01)


func test_a_camera_freed_in_mid_blend_leaves_its_last_shot(_variant):
	player.velocity.y = 120
	boss.activate(1.0)
	var centres = await drawn_frames(15)
	var last_shot = player.drawn.position()
	camera.free()
	centres += await drawn_frames(15)
	assert_almost_eq(centre(), last_shot.lerp(Vector2(400, 0), 0.5), 0.01)
	assert_lt(largest_step(centres), 10.1)


func test_an_interrupted_blend_keeps_its_speed(_variant):
	for next in [talk.activate, camera.activate, boss.activate, boss.deactivate]:
		camera.activate(0.0)
		await wait_process_frames(1)
		boss.activate(1.0)
		var centres = await drawn_frames(25)
		next.call(1.0)
		var step = (await drawn_frames(1))[1] - centres[-1]
		assert_almost_eq(step, centres[-1] - centres[-2], 1.0)


func test_a_moved_camera_that_is_activated_again_glides_there(_variant):
	camera.follow_offset.x = 100
	camera.activate(0.5)
	var centres = await drawn_frames(32)
	assert_lt(largest_step(centres), 5.1)
	assert_eq(centres[-1], Vector2(100, 0))


func test_the_curve_shapes_the_blend_and_no_curve_does_harm():
	for row in [
		[[0, 1], 100.0],
		[[0, 1.5, 1.5, 1.5, 1], 600.0],
		[[], 62.5],
		[[3], 62.5],
		[[9, 9], 100.0],
		[[0, 1e9, 1], 800.0]
	]:
		boss.blend_curve = curve_through(row[0])
		camera.activate(0.0)
		await wait_process_frames(1)
		boss.activate(1.0)
		assert_almost_eq((await drawn_frames(15))[-1].x, row[1], 0.05, str(row))
		assert_eq((await drawn_frames(45))[-1].x, 400.0)


func test_deactivate_goes_back_through_any_depth_and_skips_what_is_gone(_variant):
	var gone = add_locked(Vector2(50, 50))
	var left = add_locked(Vector2(-50, 50))
	for each in [boss, gone, left, talk]:
		await each.activate(0.1)
	gone.free()
	await left.deactivate(0.1)
	assert_true(talk.is_current())
	await talk.deactivate(0.1)
	await wait_physics_frames(1)
	assert_eq(centre(), Vector2(400, 0))
	await boss.deactivate(0.0)
	assert_true(camera.is_current())


func test_deactivate_blends_back_to_a_plain_camera_with_its_parallax(_variant):
	var layer = add("Parallax2D", {scroll_scale = Vector2(0.5, 0.5)})
	var plain = add(
		"Camera2D", {position = Vector2(100, 0), zoom = Vector2(2, 2), process_callback = 0}
	)
	plain.make_current()
	await wait_physics_frames(3)
	await boss.activate(0.1)
	await wait_process_frames(1)
	var over = when_over(boss.deactivate(0.5))
	assert_true(plain.is_current())
	await drawn_frames(15)
	assert_almost_eq(centre(), Vector2(250, 0), 0.01)
	assert_almost_eq(view().size.x, 240.0, 0.01)
	assert_almost_eq(layer.screen_offset.x, 90.0, 0.01)
	assert_lt(largest_step(await drawn_frames(16)), 15.1)
	assert_true(view().is_equal_approx(Rect2(20, -45, 160, 90)), str(view()))
	assert_eq([over, plain.offset], [[true], Vector2.ZERO])


func test_deactivate_with_nowhere_to_go_warns_once_and_stays():
	for i in 2:
		await camera.deactivate(1.0)
	assert_true(camera.is_current())
	assert_warned_once(["deactivate", "no earlier camera"])


func test_an_interrupted_blend_ends_for_awaits_and_handlers_alike():
	for interrupt in [
		func(): talk.activate(1.0),
		func(): camera.make_current(),
		func(): level.remove_child(boss),
		func(): boss.free(),
	]:
		boss = add_locked(Vector2(400, 0))
		var arrivals = []
		boss.blend_finished.connect(func(): arrivals.append(true))
		await wait_physics_frames(2)
		var over = [when_over(boss.activate(1.0)), when_over(boss.blend_finished)]
		await wait_physics_frames(5)
		assert_eq(over, [[], []])
		autofree(boss)
		interrupt.call()
		await wait_physics_frames(2)
		assert_eq([over, arrivals], [[[true], [true]], [true]])


func test_a_bad_time_cuts_and_a_handler_may_switch_again():
	boss.blend_finished.connect(func(): talk.activate(0.1), CONNECT_ONE_SHOT)
	boss.activate(NAN)
	assert_warned_once(["Boss", "activate"])
	assert_eq((await drawn_frames(10))[-1], Vector2(0, 300))
	talk.deactivate(-1.0)
	assert_warned_once(["deactivate"])
	assert_eq((await drawn_frames(1))[-1], Vector2(400, 0))
