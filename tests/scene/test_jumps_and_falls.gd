extends "res://support/play_case.gd"
## Wall jumps, long falls, and jumps beside a corner or under another room.

const L = [
	Vector2(0, 0),
	Vector2(960, 0),
	Vector2(960, 180),
	Vector2(320, 180),
	Vector2(320, 540),
	Vector2(0, 540)
]
const SET_UPS = [
	["TrackingCamera2D", {}],
	["TrackingCamera2D", {mode = 0}],
	["TrackingCamera2D", {mode = 3}],
	["LookAheadCamera2D", {follow_rate = 8}],
]


## Moves itself, and says when it stands.
class ScriptedHero:
	extends "res://support/mover.gd"

	var floor_height = 0.0

	func _physics_process(delta):
		velocity.y += 980.0 * delta
		super(delta)
		if position.y >= floor_height:
			position.y = floor_height
			velocity.y = 0.0

	func is_on_floor():
		return position.y == floor_height


func test_a_climb_by_wall_jumps_shows_what_is_above_and_is_smooth(_variant):
	add_block(Rect2(-100, 0, 200, 20))
	for x in [-44, 24]:
		add_block(Rect2(x, -2000, 20, 2000))
	for row in SET_UPS:
		for speeds in [Vector2(120, -260), Vector2(160, -280), Vector2(80, -280)]:
			await place(Vector2(-19, 0))
			await start(row[0], row[1].merged({ground_lock = true}))
			var heights = []
			var highest = 1.0
			for tick in 200:
				if tick == 0 or player.is_on_wall():
					player.walk.x = -speeds.x * signf(player.position.x)
					player.velocity.y = speeds.y
				await wait_physics_frames(1)
				heights.append(Vector2(0, centre().y))
				highest = minf(highest, on_screen(player).y / 180)
			assert_lt(player.position.y, -100.0)
			assert_gt(highest, 0.25, str(row, speeds))
			assert_lt(largest_change_of_speed(heights), 1.5, str(row, speeds))
			player.walk.x = 0
			await assert_held_on_screen(240, 0.049)
			assert_almost_eq(centre().y, 0.0, 26.0 if row[1].get("mode") == 3 else 2.0)
			camera.free()


func overshoot_of_a_fall(depth):
	var ledge = add_block(Rect2(-100, 0, 200, 20))
	var ground = add_block(Rect2(-900, depth, 1800, 20))
	await place(Vector2.ZERO)
	camera.snap()
	await wait_physics_frames(3)
	ledge.free()
	var heights = await record(func(): return centre().y, 200)
	ground.free()
	return heights.max() - (depth + camera.follow_offset.y)


func test_the_view_does_not_go_past_a_landing(_variant):
	var rows = SET_UPS.map(func(row): return [row[0], row[1].merged({ground_lock = true})])
	for row in rows + [["LookAheadCamera2D", {}], ["LookAheadCamera2D", {hold_lead = true}]]:
		for offset in [0, -27]:
			await start(row[0], row[1].merged({follow_offset = Vector2(0, offset)}))
			for depth in [60, 300, 900]:
				assert_lt(await overshoot_of_a_fall(depth), 1.0, str(row, offset, " ", depth))
			camera.free()


func test_a_look_ahead_shows_what_is_below_a_long_fall(_variant):
	var ledge = add_block(Rect2(-100, 0, 200, 20))
	await place(Vector2.ZERO)
	await start("LookAheadCamera2D")
	ledge.free()
	await wait_physics_frames(80)
	assert_gt(lead().y, 40.0)


func test_any_target_can_say_that_it_is_on_the_floor(_variant):
	player.free()
	player = add(ScriptedHero.new())
	for target in [player, add("Marker2D", {}, player)]:
		await start("LookAheadCamera2D", {target = target, ground_lock = true})
		var rest = centre()
		player.velocity.y = -300
		assert_eq(furthest(await trace(60), rest), 0.0)
		player.floor_height += 300
		var heights = await record(func(): return centre().y, 150)
		assert_between(heights.max() - player.floor_height, 0.0, 12.0)
		assert_almost_eq(heights[-1], player.floor_height, 0.01)
		camera.free()


func test_a_jump_beside_an_inner_corner_does_not_swing_the_view(_variant):
	var bounds = add("Polygon2D", {polygon = L})
	add_block(Rect2(280, 164, 600, 16))
	for row in SET_UPS + [["TrackingCamera2D", {mode = 0, ground_lock = true}]]:
		for x in [300, 330, 360, 420]:
			await place(Vector2(x, 164))
			await start(row[0], row[1].merged({bounds = bounds}))
			await wait_physics_frames(120)
			var centres = [centre()]
			player.velocity.y = JUMP
			centres += await trace(80)
			assert_lt(furthest(centres, centres[0]), 1.0, str(row, x))
			camera.free()


func test_a_jump_that_pokes_into_the_room_above_keeps_the_room(_variant):
	add_block(Rect2(0, 20, 640, 10))
	for has_regions in [false, true]:
		if has_regions:
			add_region(Rect2(0, 0, 320, 180))
			add_region(Rect2(0, -180, 320, 180))
		for ground_lock in [false, true]:
			await place(Vector2(160, 20))
			await start("RoomCamera2D", {ground_lock = ground_lock})
			player.velocity.y = JUMP
			assert_eq(furthest(await trace(70), Vector2(160, 90)), 0.0)
			camera.free()


func test_the_room_above_is_entered_by_landing_or_rising_on(_variant):
	add_block(Rect2(0, 20, 640, 10))
	add_block(Rect2(0, -30, 100, 4), true)
	# Where he jumps, how fast, when he jumps again, and the tick by which the room has changed.
	for row in [[50, JUMP, -1, 45], [200, -600, -1, 6], [200, JUMP, 15, 18]]:
		await place(Vector2(row[0], 20))
		await start("RoomCamera2D")
		watch_signals(camera)
		for tick in row[3]:
			if tick in [0, row[2]]:
				player.velocity.y = row[1]
			await wait_physics_frames(1)
		assert_signal_emit_count(camera, "room_changed", 1, str(row))
		assert_eq(get_signal_parameters(camera, "room_changed"), [Rect2(0, -180, 320, 180)])
		camera.free()


func test_a_jump_over_the_corner_of_four_rooms_goes_next_door(_variant):
	add_block(Rect2(0, 20, 640, 10))
	await place(Vector2(270, 20))
	await start("RoomCamera2D")
	player.velocity.y = JUMP
	player.walk.x = 120
	var centres = await trace(80)
	assert_true(centres.all(func(point): return point.y == 90))
	assert_eq(centres[-1].x, 480.0)


func test_a_top_down_hero_who_leaves_a_wall_enters_the_room_above_at_once(_variant):
	add_block(Rect2(0, 20, 640, 10))
	await place(Vector2(160, 20))
	await start("RoomCamera2D")
	watch_signals(camera)
	player.gravity = 0
	player.walk.y = -RUN
	await wait_physics_frames(5)
	assert_signal_emit_count(camera, "room_changed", 1)


func test_a_peek_slides_sideways_into_a_shaft_and_back(_variant):
	var bounds = add("Polygon2D", {polygon = L})
	add_block(Rect2(200, 164, 600, 16))
	for row in SET_UPS:
		for x in [250, 300, 322]:
			await place(Vector2(x, 164))
			await start(row[0], row[1].merged({bounds = bounds}))
			await wait_physics_frames(200)
			var centres = [centre()]
			var peek = add("PeekLean2D", {peek_vector = Vector2.DOWN}, camera)
			centres += await drawn_frames(120)
			assert_almost_eq(centre().x, 160.0, 0.01, str(row, x))
			assert_gt(centre().y, 90.0 + 56.0, str(row, x))
			peek.peek_vector = Vector2.ZERO
			centres += await drawn_frames(90)
			assert_almost_eq(centre(), centres[0], 0.1, str(row, x))
			assert_lt(largest_step(centres), 7.6)
			assert_true(centres.all(func(at): return at.x < 160.01 or at.y < 90.01), "it is inside")
			camera.free()
