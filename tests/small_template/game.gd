extends SceneTree
## Played while some of Godot's classes are hidden from Followcam.


func _initialize():
	print("3D cameras can be made: ", ClassDB.can_instantiate("ChaseCamera3D"))
	var player = Node2D.new()
	var camera = TrackingCamera2D.new()
	camera.target = player
	# With no texture it has no area, but the camera has to ask.
	camera.bounds = Sprite2D.new()
	for node in [player, camera.bounds, camera]:
		root.add_child(node)
	await create_timer(0.1).timeout
	player.position = Vector2(900, -700)
	await create_timer(5.0).timeout
	var miss = camera.get_screen_center_position().distance_to(player.position)
	print("The camera followed." if miss < 1.0 else "The player is %.1f px off centre." % miss)
	quit()
