extends "res://tour/pilot.gd"
## `--walk`: goes through the dungeon's eight modes, and prints what each camera did.


func play() -> void:
	# Interpolated, the picture is up to a tick older than the positions that it is compared with.
	get_tree().physics_interpolation = false
	var modes: Array[Callable] = [
		_locked, _smooth, _dead_zone, _rooms, _look_ahead, _points_of_interest, _aim, _two_targets
	]
	for mode: int in modes.size():
		await open("dungeon")
		tap("mode_%d" % (mode + 1))
		await wait(1.0)
		var title: String = get_viewport().get_camera_2d().name.capitalize() + ":"
		print("%d %-19s %s" % [mode + 1, title, await modes[mode].call()])


func _locked() -> String:
	var start: Vector2 = hero.position
	var widest: float = 0.0
	tilt("move", Vector2.LEFT)
	for tick: int in 60:
		await get_tree().physics_frame
		widest = maxf(widest, lean().length())
	return "at most %.1f px off the hero in a walk of %.0f px" % [widest, start.x - hero.position.x]


func _smooth() -> String:
	await hold("move", Vector2.LEFT, 1.0)
	var lag: float = lean().length()
	await wait(1.0)
	return (
		"%.1f px behind after walking for 1 s, %.1f px after 1 s at rest" % [lag, lean().length()]
	)


func _dead_zone() -> String:
	var start: Vector2 = view().get_center()
	var moved: Array[float] = []
	for distance: float in [45.0, 90.0]:
		await walk_to(start + Vector2.LEFT * distance)
		moved.append(view().get_center().distance_to(start))
	return "moved %.1f px for a walk of 45 px, and %.1f px for one of 90 px" % moved


func _rooms() -> String:
	var start: Vector2 = view().get_center()
	await hold("move", Vector2.LEFT, 1.5)
	var inside: float = view().get_center().distance_to(start)
	await hold("move", Vector2.LEFT, 1.5)
	var slid: float = view().get_center().distance_to(start)
	return "moved %.1f px inside the room, and slid %.1f px at the door" % [inside, slid]


func _look_ahead() -> String:
	await hold("move", Vector2.LEFT, 1.0)
	var lead: float = -lean().x
	await wait(1.0)
	return "%.1f px ahead after walking for 1 s, %.1f px after 1 s at rest" % [lead, -lean().x]


func _points_of_interest() -> String:
	var alone: float = lean().length()
	var chest: Node2D = game.get_node("Props/Chest1")
	await walk_to(Vector2(chest.position.x - 50.0, hero.position.y))
	await wait(2.0)
	var figures: Array[float] = [lean().length(), hero.position.distance_to(chest.position), alone]
	return "leaned %.1f px toward a chest %.0f px away, and %.1f px with none near" % figures


func _aim() -> String:
	await hold("aim", Vector2.RIGHT, 1.0)
	var aimed: float = lean().x
	await wait(1.0)
	return "leaned %.1f px with the stick at full tilt, and %.1f px once let go" % [aimed, lean().x]


func _two_targets() -> String:
	var slime: Node2D = game.get_node("Slime")
	var before: float = view().size.x
	await hold("move", Vector2.LEFT, 2.0)
	await wait(1.0)
	var figures: Array[float] = [before, view().size.x, hero.position.distance_to(slime.position)]
	return "widened from %.0f to %.0f px with the slime %.0f px away" % figures
