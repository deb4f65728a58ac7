extends "res://support/stage.gd"
## A world that is moved draws the same pictures as one that is not.

const BY = Vector2(-1000, 70)


## The screen position of a point of the level on each frame, with a shift half-way through or none.
func film(build, shifts):
	level.free()
	level = add("Node2D", {}, viewport)
	player = add_mover(Vector2(60, 60))
	player.velocity = Vector2(150, 0)
	var cameras = await build.call()
	var points = []
	for i in 50:
		await wait_physics_frames(1)
		points.append(viewport.canvas_transform * level.position)
		if i == 30 and shifts:
			level.position += BY
			cameras.map(func(each): each.shift_origin(BY))
	return points


func test_the_picture_carries_on(_variant):
	for build in [
		func():
			await start(
				"LookAheadCamera2D",
				{position_smoothing_enabled = true, drag_horizontal_enabled = true}
			)
			return [camera],
		func():
			await start("RoomCamera2D")
			return [camera],
		func():
			[0, 128].map(func(x): add_region(Rect2(x, 0, 128, 128)))
			add("ShotZone2D", {position = Vector2(100, 0), lock_y = true, zoom = 2})
			add("PoiMarker2D", {position = Vector2(150, 50)})
			await start("PoiCamera2D")
			add("RoomFraming2D", {}, camera)
			return [camera],
		func():
			await start("TrackingCamera2D", {pixel_snap = 1})
			return [camera],
		blending.bind(1),
		blending.bind(2),
	]:
		var expected = await film(build, false)
		var points = await film(build, true)
		for i in 50:
			assert_almost_eq(points[i], expected[i], 0.01, "frame %d" % i)


func blending(told):
	await start("TrackingCamera2D")
	var other = add_locked(Vector2(0, 200), {follow_rate = 2})
	await wait_physics_frames(2)
	other.activate(1.0)
	return [other, camera].slice(0, told)
