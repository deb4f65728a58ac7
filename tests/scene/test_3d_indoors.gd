extends "res://support/hero_stage_3d.gd"
## A real hero among walls, ceilings and other bodies.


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
	await start({avoid_walls = true}, variant[0])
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
