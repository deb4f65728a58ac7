@tool
extends "res://support/edited_scene.gd"
## Each likely mistake with a 3D node puts a sign in the Scene dock, and the fix clears it.


func test_each_3d_node_names_what_is_wrong():
	for row in [
		["OrbitingCamera3D", "min_pitch", 89.0, "raise `max_pitch`"],
		["OrbitingCamera3D", "orbit_left", &"look_left", "Input Map"],
		["TrackingCamera3D", "up_direction", Vector3.ZERO, "a direction"],
		["TrackingCamera3D", "target", null, "Assign the node"],
		["ShotZone3D", "size", Vector3(1, 0, 1), "no volume"],
		["TremorSource3D", "radius", 0.0, "above 0"],
	]:
		await open("TremorSource3D")
		var node = add(row[0])
		if "target" in node:
			node.target = find("Player")
		var fix = node.get(row[1])
		node.set(row[1], row[2])
		assert_true(row[3] in await warning_of(node), str(row))
		node.set(row[1], fix)
		assert_eq(await warning_of(node), "", str(row))
		await after_each()


func test_a_camera_on_a_rail_needs_no_target():
	await open("TremorSource3D")
	var camera = add("TrackingCamera3D")
	camera.rail = add("Path3D")
	camera.rail.curve = Curve3D.new()
	camera.rail.curve.add_point(Vector3.ZERO)
	camera.rail.curve.add_point(Vector3.RIGHT)
	assert_eq(await warning_of(camera), "")


func test_the_3d_inspector_hides_what_the_mode_does_not_use():
	await open("TremorSource3D")
	var camera = add("ChaseCamera3D")
	camera.heading = ChaseCamera3D.HEADING_TARGET
	var shown = func():
		return (await inspect(camera)).map(func(it): return it.get_edited_property())
	var before = await shown.call()
	camera.heading = ChaseCamera3D.HEADING_YAW
	var after = await shown.call()
	assert_eq([&"rotate_with_target" in before, &"max_turn_speed" in before], [true, false])
	assert_eq([&"rotate_with_target" in after, &"max_turn_speed" in after], [false, true])
