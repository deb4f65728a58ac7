extends "res://support/stage_3d.gd"


func assert_even_steps():
	await wait_physics_frames(180)
	await wait_process_frames(1)
	var steps = []
	for i in 60:
		var before = drawn().origin
		await wait_process_frames(1)
		steps.append(drawn().origin.distance_to(before))
	assert_gt(steps.min(), 0.0)
	assert_lt(steps.max() / steps.min(), 1.01)


func test_the_step_per_frame_is_even_with_interpolation():
	get_tree().physics_interpolation = true
	get_tree().physics_frame.connect(func(): player.position.x += 0.05)
	for smoothing in 2:
		await start({smoothing = smoothing})
		await assert_even_steps()
		camera.free()


func test_the_step_per_frame_is_even_behind_a_tweened_target():
	for mode in [Tween.TWEEN_PROCESS_IDLE, Tween.TWEEN_PROCESS_PHYSICS]:
		get_tree().physics_interpolation = mode == Tween.TWEEN_PROCESS_PHYSICS
		var walk = create_tween().set_process_mode(mode)
		walk.tween_property(player, "position:x", 60.0, 20).as_relative()
		await start()
		await assert_even_steps()
		walk.kill()
		camera.free()
