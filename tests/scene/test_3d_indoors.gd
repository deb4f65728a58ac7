extends "res://support/hero_stage_3d.gd"
## A real hero among walls, ceilings and other bodies.

## The camera that the 3D tutorial ends with.
const TUTORIAL = {distance = 5, shoulder_offset = 0.7, ease_axes = Vector3(1, 0.15, 1)}


## The frames, out of that many, in which the chest of a hero 2 m tall is off the screen.
func frames_without_chest(frames, each = Callable()):
	var chest = add("Node3D", {position = Vector3.UP * 0.5}, player)
	var lost = 0
	for i in frames:
		await film(1, each)
		lost += int(not is_in_view(chest))
	return lost


func distances(frames):
	var all = []
	for i in frames:
		await film(1)
		all.append(arm().slide(Vector3.UP).length())
		assert_false(is_touching(0.1))
	return all


func test_a_chase_camera_avoids_walls_and_a_tracking_camera_does_not(variant):
	add_wall(Vector3(0, 0, 3), Vector3(40, 40, 1))
	await start({}, variant[0])
	assert_almost_eq(picture().origin.z, 12.0 if variant[0] == "TrackingCamera3D" else 2.3, 0.01)


func test_a_low_ceiling_leaves_room_behind_the_hero():
	add_wall(Vector3(0, 2.9, 0), Vector3(40, 1, 40))
	await start({}, "OrbitingCamera3D")
	note("under a ceiling of 2.4 m: %.2f m from the hero" % arm().length())
	assert_gt(arm().length(), 2.0)


func test_a_small_hero_runs_under_a_brick_without_a_cut():
	for height in [1.2, 1.5]:
		player.free()
		player = add(Hero.new(1.0, 0.5))
		var brick = add_wall(Vector3(2, height + 0.5, 0), Vector3.ONE)
		await start({}, "OrbitingCamera3D")
		player.walk = Vector3(5, 0, 0)
		assert_lt(largest_step(await film(60)), 0.1)
		brick.free()
		camera.free()


func test_characters_and_small_loose_bodies_are_not_walls(variant):
	var crate = BoxShape3D.new()
	crate.size = Vector3(2, 2, 1)
	await start({avoid_walls = true, wall_steering = false}, variant[0])
	var rest = picture().origin
	for make in [
		func(): return add(Hero.new(3.0), {position = Vector3(0, 1.5, 1.3)}),
		func(): return add_body("RigidBody3D", crate, {position = Vector3(0, 1, 1.2)}),
		func(): return add_body("VehicleBody3D", crate, {position = Vector3(0, 1, 1.2)}),
	]:
		var body = make.call()
		for shot in await film(50):
			assert_almost_eq(shot.origin, rest, 0.01, str(body))
		body.free()
	crate.size = Vector3(8, 8, 1)
	add_body("RigidBody3D", crate, {position = Vector3(0, 4, 2.5)})
	assert_almost_eq((await picture_after(3)).origin.z, 1.8, 0.05, "a large one is")


func test_an_enemy_who_walks_through_the_camera_is_never_seen_from_inside():
	await start({pitch = 0}, "OrbitingCamera3D")
	add(Hero.new(), {position = Vector3(0, 1, 6), walk = Vector3(0, 0, -3)})
	for i in 170:
		await film(1)
		assert_false(is_touching(0.1), str(i))
		assert_gt(picture().origin.z, 2.4)
	assert_almost_eq(picture().origin.z, 4.0, 0.01)


func test_a_hero_who_runs_along_a_wall_with_his_back_to_it_stays_on_screen(variant):
	add_wall(Vector3(0, 0, 1.01), Vector3(200, 40, 1))
	await start({avoid_walls = true}, variant[0])
	player.walk = Vector3(6, 0, 0)
	assert_eq(await frames_without_chest(120), 0)
	assert_almost_eq(picture().origin.z, 0.31, 0.01)


func test_a_hero_in_a_lift_that_goes_down_stays_on_screen(variant):
	add_wall(Vector3(0, 20, 1.5), Vector3(3, 40, 1))
	var lift = add_body("AnimatableBody3D", BoxShape3D.new(), {position = Vector3.UP * 20})
	player.position.y = 21.5
	var settings = (
		TUTORIAL if variant[0] == "OrbitingCamera3D" else {ease_axes = TUTORIAL.ease_axes}
	)
	await start(settings.merged({avoid_walls = true}), variant[0])
	assert_eq(await frames_without_chest(180, func(_i): lift.position.y -= 0.05), 0)
	assert_lt(player.position.y, 13.0)


func test_a_hero_with_his_back_to_a_wall_is_on_screen_whatever_the_offsets():
	add_wall(Vector3(0, 0, 1.01), Vector3(200, 40, 1))
	var friend = add("Node3D", {position = Vector3(9, 1, -3)})
	for row in [
		["OrbitingCamera3D", TUTORIAL, []],
		["OrbitingCamera3D", {pivot_offset = Vector3(0, 2, 0)}, []],
		["OrbitingCamera3D", {}, [friend]],
		["ChaseCamera3D", {look_offset = Vector3(1, 2, -3)}, []],
		["ChaseCamera3D", {}, [friend]],
		["TrackingCamera3D", {avoid_walls = true, follow_offset = Vector3(3, 3, 0)}, [friend]],
	]:
		await start(row[1], row[0])
		add("GroupFraming3D", {targets = row[2]}, camera)
		assert_eq(await frames_without_chest(60), 0, str(row))
		assert_lt(picture().origin.z, 0.32)
		camera.free()


func test_a_shoulder_is_given_up_at_a_door_before_the_distance_is():
	for side in [-1, 1]:
		add_wall(Vector3(side * 10.6, 2, -3), Vector3(20, 4, 0.3))
	for row in [[99, 4.6], [2.2, 1.2]]:
		add_wall(Vector3(0, row[0] + 1, -3), Vector3(1.2, 2, 0.3))
		player.position = Vector3(0, 1, 0)
		await start(TUTORIAL, "OrbitingCamera3D")
		player.walk = Vector3(0, 0, -5)
		var nearest = (await distances(150)).min()
		note("through a door 1.2 m wide and %s m high: %.2f m from the hero" % [row[0], nearest])
		assert_gt(nearest, row[1])
		assert_almost_eq(arm().x, 0.7, 0.05, "the shoulder comes back")
		camera.free()


func test_a_shoulder_is_given_up_past_pilasters_before_the_distance_is():
	add_wall(Vector3(1.25, 3, 0), Vector3(1, 6, 200))
	for width in [0.3, 1.0]:
		var pilasters = add("Node3D")
		for i in 8:
			add_wall(Vector3(0.65, 3, -2.5 * i), Vector3(0.2, 6, width), pilasters)
		player.position = Vector3(0, 1, 3)
		await start(TUTORIAL, "OrbitingCamera3D")
		player.walk = Vector3(0, 0, -5)
		var nearest = (await distances(120)).min()
		var step = largest_step(await film(120))
		note("past pilasters: %.2f m from the hero, largest step %.2f m" % [nearest, step])
		assert_gt(nearest, 4.0)
		assert_lt(step, 0.3)
		pilasters.free()
		camera.free()
