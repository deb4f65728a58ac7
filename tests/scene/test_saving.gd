extends "res://support/stage.gd"
## The camera's working values stay out of save games and copies, and the game's writes all count.

const ROOM = Rect2(-200, -200, 400, 400)


func reload():
	for node in level.get_children():
		node.owner = level
	var scene = PackedScene.new()
	scene.pack(level)
	level.free()
	level = scene.instantiate()
	viewport.add_child(level)
	camera = level.get_node("Camera")
	await wait_physics_frames(2)


func start_in_zoomed_room(properties = {}):
	add_region(ROOM, {zoom = 2})
	await start("RoomCamera2D", properties.merged({name = "Camera"}))


func test_saving_in_a_zoomed_room_keeps_the_games_zoom(_variant):
	await start_in_zoomed_room()
	for i in 3:
		await reload()
		assert_eq(view().size.x, 64.0)
	camera.target = null
	await wait_physics_frames(1)
	assert_eq(camera.zoom, Vector2.ONE)
	assert_eq(camera.physics_interpolation_mode, PHYSICS_INTERPOLATION_MODE_INHERIT)


func test_a_copy_made_in_a_shake_or_a_paused_slide_has_the_games_values(_variant):
	await start("RoomCamera2D", {offset = Vector2(3, 0), pause_during_slide = true})
	player.position.x = 140
	camera.shake(1.0)
	await wait_physics_frames(5)
	assert_true(not level.can_process() and camera.offset != Vector2(3, 0))
	var copy = autofree(camera.duplicate())
	assert_eq([copy.offset, copy.process_mode], [Vector2(3, 0), PROCESS_MODE_INHERIT])


func test_a_shot_saved_in_mid_blend_reloads_at_its_own_place(_variant):
	await start_locked()
	for target in [null, add_mover(Vector2(900, 0))]:
		var properties = {position = Vector2(900, 0), zoom = Vector2(2, 2), target = target}
		var fixed = add("TrackingCamera2D", properties)
		await wait_physics_frames(2)
		fixed.activate(1.0)
		await wait_physics_frames(10)
		var scene = PackedScene.new()
		scene.pack(fixed)
		var copy = autofree(scene.instantiate())
		assert_almost_eq(copy.position + copy.offset, Vector2(900, 0), 0.001)
		assert_eq(copy.zoom, Vector2(2, 2))
		fixed.free()


func test_a_zoom_written_just_after_activate_counts(_variant):
	await start_locked()
	var other = add_locked(Vector2(100, 0), {zoom = Vector2(2, 2)})
	await wait_physics_frames(2)
	other.activate(0.5)
	other.zoom = Vector2.ONE
	await trace(35)
	assert_eq(view().size.x, 128.0)


func test_a_zoom_or_a_size_set_in_a_pause_stays_inside_the_room(_variant):
	player.position = ROOM.position
	await start_in_zoomed_room()
	get_tree().paused = true
	for change in [
		[camera, "zoom", Vector2(0.5, 0.5), 128.0],
		[camera, "base_zoom", Vector2(0.25, 0.25), 256.0],
		[viewport, "size", Vector2i(160, 160), 320.0],
	]:
		change[0].set(change[1], change[2])
		await wait_process_frames(1)
		assert_view_inside(ROOM)
		assert_eq(view().size.x, change[3])


func test_a_zoom_eased_from_its_own_value_arrives_with_one_warning(_variant):
	await start_in_zoomed_room()
	for i in 120:
		camera.zoom = camera.zoom.lerp(Vector2(1.5, 1.5), 0.1)
		await wait_physics_frames(1)
	assert_almost_eq(camera.zoom.x, 1.5, 0.001)
	assert_warned_once(["Camera", "base_zoom"])


func test_base_zoom_is_safe_to_read_write_and_tween(_variant):
	await start_in_zoomed_room({base_zoom = Vector2(1.5, 1.5)})
	assert_eq([camera.base_zoom, camera.zoom], [Vector2(1.5, 1.5), Vector2(3, 3)])
	camera.base_zoom = camera.zoom
	await wait_physics_frames(1)
	assert_eq(camera.zoom, Vector2(6, 6))
	create_tween().tween_property(camera, "base_zoom", Vector2.ONE, 0.5)
	for i in 35:
		var before = camera.zoom.x
		await wait_process_frames(1)
		assert_between(before - camera.zoom.x, 0.0, 0.14)
	assert_eq(view().size.x, 64.0)
	camera.base_zoom = Vector2(0, NAN)
	await wait_physics_frames(2)
	assert_eq(camera.base_zoom, Vector2.ONE)
	assert_warned_once(["base_zoom", "above 0"])


func test_a_list_with_a_freed_member_can_be_saved_and_copied():
	for kind in ["GroupFraming2D", "GroupFraming3D", "MergingSplitView"]:
		for is_constant in [false, true]:
			var group = autofree(ClassDB.instantiate(kind))
			var members = group.targets
			for i in 2:
				members.append(Node3D.new() if kind.ends_with("3D") else Node2D.new())
				group.add_child(members[i], true)
				members[i].owner = group
			if is_constant:
				members.make_read_only()
			members[0].free()
			# Godot reads a freed node's memory, which fails only now and then.
			assert_eq(group.targets.map(func(it): return typeof(it)), [TYPE_NIL, TYPE_OBJECT], kind)
			var scene = PackedScene.new()
			scene.pack(group)
			for copy in [autofree(scene.instantiate()), autofree(group.duplicate())]:
				assert_eq(copy.targets[1], copy.get_child(0), kind)
