extends "res://support/stage_3d.gd"
## What a camera carries, such as a weapon, stays on the same pixels whatever moves the camera.


func before_each():
	viewport.size = Vector2i(160, 90)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS


func arm_with_weapon(holder):
	var weapon = add(
		"MeshInstance3D", {mesh = BoxMesh.new(), position = Vector3(0.1, 0, -0.6)}, holder
	)
	weapon.mesh.size = Vector3.ONE * 0.1
	weapon.material_override = StandardMaterial3D.new()
	weapon.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED


func weapon_pixels():
	await RenderingServer.frame_post_draw
	var image = viewport.get_texture().get_image()
	image.convert(Image.FORMAT_R8)
	return [image.get_data().find(255), image.get_data().rfind(255)]


func assert_steady(begin, each = func(): pass):
	await wait_process_frames(3)
	var rest = await weapon_pixels()
	assert_gt(rest[0], 0)
	await wait_physics_frames(1)
	begin.call()
	for i in 14:
		await get_tree().process_frame
		each.call()
		assert_eq(await weapon_pixels(), rest, "frame %d" % i)


func test_while_an_orbit_is_turned(_variant):
	await start({}, "OrbitingCamera3D")
	arm_with_weapon(camera)
	await assert_steady(func(): velocity = Vector3(5, 0, 0), func(): camera.yaw += 7)


func test_behind_a_target_that_moves_in_the_tick(_variant):
	for tracking in [Camera3D.DOPPLER_TRACKING_DISABLED, Camera3D.DOPPLER_TRACKING_PHYSICS_STEP]:
		velocity = Vector3.ZERO
		await start({half_life = 0, doppler_tracking = tracking})
		arm_with_weapon(camera)
		await assert_steady(func(): velocity = Vector3(5, 0, 0))
		camera.free()


func test_behind_a_tweened_target(_variant):
	player.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	await start({half_life = 0})
	arm_with_weapon(camera)
	await assert_steady(func(): create_tween().tween_property(player, "position:x", 9.0, 1.0))


func test_under_a_plain_camera_in_a_tremor(_variant):
	arm_with_weapon(add("Camera3D"))
	await assert_steady(add("TremorSource3D", {amount = 1.0}).trigger)


func test_in_a_blend_back_to_a_plain_camera(_variant):
	var plain = add("Camera3D", {position = Vector3(20, 0, 0)})
	arm_with_weapon(plain)
	await wait_process_frames(3)
	var rest = await weapon_pixels()
	await wait_physics_frames(1)
	add("TrackingCamera3D", {target = player}).activate(0.0)
	await wait_process_frames(3)
	viewport.get_camera_3d().deactivate(0.3)
	for i in 14:
		await get_tree().process_frame
		assert_eq(await weapon_pixels(), rest, "frame %d" % i)
