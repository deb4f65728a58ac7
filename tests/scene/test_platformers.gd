extends "res://support/stage.gd"

const Hero = preload("res://support/hero.gd")

var ground


func before_each():
	ground = add_platform(Rect2(-200, 0, 400, 20))
	player = add(Hero.new())
	await wait_physics_frames(5)


func add_platform(rect):
	var body = add("AnimatableBody2D", {position = rect.get_center()})
	var shape = RectangleShape2D.new()
	shape.size = rect.size
	add("CollisionShape2D", {shape = shape, one_way_collision = true}, body)
	return body


func test_a_jump_on_flat_ground_moves_no_camera(_variant):
	move_mouse(Vector2(64, 64))
	for kind in CAMERAS:
		var no_walls = {room_size = Vector2.ZERO} if kind == "RoomCamera2D" else {}
		await start(kind, no_walls.merged({ground_lock = true}))
		var rest = centre()
		player.velocity.y = -220
		for point in await trace(70):
			assert_almost_eq(point, rest, 0.0001, kind)
		camera.free()


func test_landing_higher_eases_to_the_new_level(_variant):
	add_platform(Rect2(-50, -30, 100, 4))
	await start_locked({ground_lock = true})
	player.velocity.y = -220
	var centres = await trace(200)
	assert_almost_eq(centres[20].y, 0.0, 0.1)
	assert_almost_eq(centres[-1].y, -30.0, 0.1)
	assert_lt(largest_step(centres), 3.0)


func test_a_high_jump_is_followed_before_the_player_leaves_the_screen(_variant):
	await start("TrackingCamera2D", {ground_lock = true})
	player.velocity.y = -600
	for i in 300:
		await wait_physics_frames(1)
		assert_on_screen(player)
	assert_almost_eq(centre().y, 0.0, 0.2)


func test_a_fall_shows_what_is_below(_variant):
	await start("TrackingCamera2D", {ground_lock = true})
	ground.free()
	var last = centre().y
	for i in 90:
		await wait_physics_frames(1)
		assert_on_screen(player)
		assert_gt(centre().y, last - 0.001)
		last = centre().y
	assert_lt(on_screen(player).y, 50.0)


func test_riding_a_platform_is_not_walking(_variant):
	await start("LookAheadCamera2D")
	var ride = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	ride.tween_property(ground, "position:x", 600.0, 10.0)
	for i in 90:
		await wait_physics_frames(1)
		assert_almost_eq(on_screen(player).x, 64.0, 0.001)
	assert_gt(player.position.x, 80.0)
	player.walk.x = -30
	await wait_physics_frames(120)
	assert_almost_eq(on_screen(player).x, 96.0, 0.2)


func test_ground_lock_without_a_body_warns_and_follows():
	var ghost = add_mover()
	await start_locked({target = ghost, ground_lock = true})
	ghost.position.y = -20
	assert_eq(await centre_after(3), ghost.position)
	assert_warned_once(["ground_lock", "CharacterBody2D"])
