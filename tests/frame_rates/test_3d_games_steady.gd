extends "res://support/stage_3d.gd"
## Lock-on, first person, a fixed shot and a strategy map move evenly at every frame rate.

const SPEED = Vector3(3, 0, -1)


func variants():
	return ["lock_on", "first_person", "fixed_shot", "screen_framing", "strategy", "script_lean"]


func test_what_it_looks_at_keeps_its_place_on_screen(game):
	get_tree().physics_interpolation = true
	var ahead = add("Node3D", {position = Vector3(1, 1, -6)}, player)
	var quick = {half_life = 0.04}
	match game:
		"lock_on":
			await start(quick.merged({look_target = ahead}), "OrbitingCamera3D")
		"first_person":
			await start({distance = 0, pitch = 0, turn_target = true}, "OrbitingCamera3D")
		"fixed_shot":
			var placed = {target = null, look_target = ahead, position = Vector3(0, 4, 9)}
			await start(placed.merged({half_life = 0}), "TrackingCamera3D")
		"screen_framing":
			await start(quick)
			add("ScreenFraming3D", {screen_position = Vector2(0.3, 0.6)}, camera)
		"strategy":
			await start(quick, "BrowseCamera3D")
		"script_lean":
			await start(quick, "OrbitingCamera3D")
			var lean = CustomLean3D.new()
			lean.set_script(preload("res://support/sideways_lean_3d.gd"))
			camera.add_child(lean)
	velocity = SPEED
	await wait_physics_frames(180)
	var places = []
	for i in 24:
		await wait_process_frames(1)
		places.append(on_screen(ahead))
	assert_true(is_in_view(ahead))
	assert_lt(places.map(places[0].distance_to).max(), 0.1)
