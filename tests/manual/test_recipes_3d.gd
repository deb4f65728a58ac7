extends "res://manual/manual_case.gd"
## Builds each recipe in docs/recipes-3d.md from its table and script, and checks what it promises.

var page = Page.new("recipes-3d.md")


func cook(recipe):
	build(Node3D.new(), page, ["", recipe])
	await play()


func eye():
	return viewport.get_camera_3d().get_camera_transform()


func on_screen(node):
	return viewport.get_camera_3d().unproject_position(node.global_position) / VIEW


func test_every_recipe_has_a_test():
	for recipe in page.sections.keys().slice(1):
		assert_true(has_method("test_" + recipe.to_snake_case()), recipe)


func test_switch_to_an_aiming_camera():
	await cook("Switch to an aiming camera")
	camera.yaw = 70
	await wait(0.1)
	var before = eye()
	level.set_aiming(true)
	await wait(0.5)
	assert_lt(eye().origin.length(), before.origin.length() - 1.0)
	assert_lt(rad_to_deg(eye().basis.z.angle_to(before.basis.z)), 2.0)
	level.set_aiming(false)
	await wait(0.5)
	assert_almost_eq(eye().origin, before.origin, 0.1)


func test_shoot_at_the_crosshair():
	await cook("Shoot at the crosshair")
	var wall = CSGBox3D.new()
	wall.use_collision = true
	wall.size = Vector3(20, 20, 1)
	wall.position.z = -8.5
	level.add_child(wall)
	await wait(0.1)
	var bullet = Node3D.new()
	var pitch = eye().basis.get_euler().x
	level.fire(bullet)
	var pitches = await record(func(): return eye().basis.get_euler().x - pitch, 1.0)
	assert_almost_eq(rad_to_deg(pitches.max()), 2.0, 0.2)
	bullet.position = Plane(Vector3.BACK, -8).intersects_ray(bullet.position, -bullet.basis.z)
	assert_almost_eq(on_screen(bullet), Vector2(0.5, 0.5), 0.002)


func test_bob_the_head():
	await cook("Bob the head")
	for row in [[0.0, 0.0], [5.0, 0.1]]:
		player.velocity.x = row[0]
		var heights = await record(func(): return eye().origin.y, 1.0)
		assert_almost_eq(heights.max() - heights.min(), row[1], 0.01)


func test_film_a_conversation():
	await cook("Film a conversation")
	level.talk()
	for row in [["Keeper", 0.67], ["Player/Head", 0.33]]:
		await wait(1.0)
		assert_almost_eq(on_screen(level.get_node(row[0])), Vector2(row[1], 0.4), 0.005)
		await wait(1.0)
	await wait(1.0)
	assert_true(camera.is_current())
