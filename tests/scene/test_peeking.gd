extends "res://support/stage.gd"


func after_each():
	Input.action_release("ui_up")


func test_holding_up_at_rest_looks_the_full_distance_and_returns_exactly(_variant):
	for properties in [{}, {mode = TrackingCamera2D.MODE_DEAD_ZONE}, {limit_bottom = 50}]:
		await start("TrackingCamera2D", properties)
		add("PeekLean2D", {peek_distance = 30, peek_delay = 0.25}, camera)
		var rest = centre()
		Input.action_press("ui_up")
		assert_eq(await centre_after(12), rest)
		assert_eq(await centre_after(50), rest + Vector2(0, -30))
		Input.action_release("ui_up")
		assert_eq(await centre_after(45), rest)
		camera.free()


func test_walking_ends_a_peek_and_a_wall_stops_one(_variant):
	await start_locked({limit_bottom = 74})
	var peek = add("PeekLean2D", {peek_vector = Vector2.DOWN, peek_delay = 0}, camera)
	assert_eq(await centre_after(40), Vector2(0, 10))
	player.velocity.x = 30
	assert_eq((await centre_after(50)).y, 0.0)
	player.velocity.x = 0
	peek.peek_vector = Vector2.UP
	assert_eq((await centre_after(50)).y, -40.0)
	peek.free()
	assert_lt(largest_step(await drawn_frames(50)), 5.1)
	assert_eq(centre().y, 0.0)
