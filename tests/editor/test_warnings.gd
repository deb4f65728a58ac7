@tool
extends "res://support/edited_scene.gd"
## A likely mistake puts a sign in the Scene dock that names the fix, and the fix clears it.


func assert_warns_until_fixed(node, mistake, words):
	assert_eq(await warning_of(node), "", "before " + str(mistake))
	var fix = {}
	for property in mistake:
		fix[property] = node.get(property)
		node.set(property, mistake[property])
	var warning = await warning_of(node)
	assert_true(words in warning, "no '%s' in '%s'" % [words, warning])
	for property in fix:
		node.set(property, fix[property])
	assert_eq(await warning_of(node), "", "after " + str(fix))


func test_a_camera_names_what_is_wrong_with_its_shared_settings():
	var camera = await open("PoiCamera2D", "released")
	for row in [
		[{target = null}, "Assign the node"],
		[{target = camera}, "outside the camera"],
		[{target = level}, "CharacterBody2D"],
		[{bounds = level}, "TileMapLayer"],
		[{bounds = add("Sprite2D")}, "no area"],
		[{follow_rate = -2}, "0 or more"],
		[{pixel_snap = PoiCamera2D.PIXEL_SNAP_ON}, "snap_2d_transforms_to_pixel"],
	]:
		await assert_warns_until_fixed(camera, row[0], row[1])


func test_each_node_names_what_is_wrong_with_its_own_settings():
	for row in [
		["PoiCamera2D", {near = 900}, "raise `far`"],
		["PoiMarker2D", {enabled = true, near = 900}, "raise `far`"],
		["AimCamera2D", {aim_left = &"look_left"}, "Input Map"],
		["TwoTargetCamera2D", {second = null}, "other node"],
		["GroupFraming2D", {enabled = true, min_view = 9000}, "raise `max_view`"],
		["RoomRegion2D", {size = Vector2.ZERO}, "no area"],
		["RoomRegion2D", {rotation = 0.3}, "Set it to 0"],
		["ChaseCamera3D", {target = null}, "Assign the node"],
		["ChaseCamera3D", {collision_mask = 0}, "Tick the layer"],
	]:
		await assert_warns_until_fixed(await open(row[0], "released"), row[1], row[2])
		await after_each()


func test_a_node_in_the_wrong_place_says_where_it_belongs():
	var camera = await open("RoomCamera2D")
	for row in [
		["LookAheadLean2D", level, camera, "direct child"],
		["RoomRegion2D", camera, level, "into the level"],
	]:
		var node = add(row[0], row[1])
		assert_true(row[3] in await warning_of(node), row[0])
		node.reparent(row[2])
		node.owner = level
		assert_eq(await warning_of(node), "", row[0])


func test_a_node_that_no_camera_reads_names_what_the_camera_needs():
	for row in [
		["RoomRegion2D", "TrackingCamera2D", "RoomFraming2D", "RoomFraming2D"],
		["PoiMarker2D", "TrackingCamera2D", "PoiLean2D", "PoiLean2D"],
		["ShotZone2D", "Camera2D", "TrackingCamera2D", "use_zones"],
		["ShotZone3D", "Camera3D", "OrbitingCamera3D", "use_zones"],
	]:
		await open("CustomLean2D", "released")
		level.get_children().map(func(child): child.free())
		var node = add(row[0])
		assert_eq(await warning_of(node), "", "another scene may have the camera")
		var camera = add(row[1])
		assert_true(row[3] in await warning_of(node), row[0])
		add(row[2], camera)
		assert_eq(await warning_of(node), "", row[0])
		await after_each()
