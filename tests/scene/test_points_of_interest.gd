extends "res://support/stage.gd"


func add_point(position, parent = level):
	var point = add("Node2D", {position = position}, parent)
	point.add_to_group("camera_poi")
	return point


func test_a_point_pulls_more_as_the_target_nears_it(_variant):
	var point = add_point(Vector2(60, 0))
	await start("PoiCamera2D")
	for pair in [[60, 0.0], [40, 14.0], [24, 14.4]]:
		point.position.x = pair[0]
		assert_almost_eq((await centre_after(200)).x, pair[1], 0.02)


func test_points_and_markers_add_up(_variant):
	add_point(Vector2(24, 0))
	add_point(Vector2(0, 20))
	await start("PoiCamera2D")
	assert_almost_eq(centre(), Vector2(14.4, 12), 0.001)
	add("PoiMarker2D", {position = Vector2(0, -10), pull = 0.5}).add_to_group("camera_poi")
	assert_almost_eq(await centre_after(200), Vector2(14.4, 7), 0.01)


func test_a_marker_has_its_own_pull_reach_and_switch(_variant):
	var properties = {position = Vector2(100, 0), pull = -0.2, near = 110, far = 200}
	var marker = add("PoiMarker2D", properties)
	await start("PoiCamera2D", {follow_rate = 0})
	assert_almost_eq(centre().x, -20.0, 0.001)
	for change in [["enabled", false], ["visible", false], ["position", Vector2(900, 0)]]:
		var before = marker.get(change[0])
		marker.set(change[0], change[1])
		assert_almost_eq((await centre_after(2)).x, 0.0, 0.001, change[0])
		marker.set(change[0], before)
		assert_almost_eq((await centre_after(2)).x, -20.0, 0.001, change[0])
	marker.free()
	assert_almost_eq((await centre_after(1)).x, 0.0, 0.001)


func test_a_marker_follows_a_parent_that_moves():
	var carrier = add_mover(Vector2(-100, 0))
	add("PoiMarker2D", {}, carrier)
	await start("PoiCamera2D", {follow_rate = 0})
	carrier.velocity.x = 120
	await wait_physics_frames(60)
	carrier.velocity.x = 0
	assert_almost_eq((await centre_after(2)).x, 12.0, 0.01)


func test_hidden_foreign_and_non_2d_members_are_ignored():
	add_point(Vector2(20, 0)).hide()
	add_point(Vector2(20, 0), add("SubViewport", {world_2d = World2D.new()}))
	add_point(Vector2(20, 0), add("CanvasLayer"))
	for kind in ["Node", "Node3D", "Control"]:
		add(kind).add_to_group("camera_poi")
	await start("PoiCamera2D")
	assert_eq(await centre_after(30), Vector2.ZERO)


func test_a_crowd_never_leans_past_itself(_variant):
	await start("PoiCamera2D")
	for i in 50:
		add_point(Vector2(24, -20))
	for i in 120:
		await wait_physics_frames(1)
		assert_on_screen(player)
	assert_almost_eq(centre(), Vector2(24, -20), 0.1)


func test_near_past_far_pulls_in_full_inside_far():
	add_point(Vector2(20, 0))
	add_point(Vector2(0, 40))
	await start("PoiCamera2D", {near = 50, far = 30})
	assert_almost_eq(await centre_after(10), Vector2(12, 0), 0.001)
	assert_warned_once(["PoiCamera2D", "near", "far"])
