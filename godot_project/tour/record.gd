extends "res://tour/pilot.gd"
## `--record`: plays the scenes of the README's GIF.


func play() -> void:
	await _platformer()
	await _dungeon()
	await _twin_stick()
	await _co_op()


func _platformer() -> void:
	await _cut_to("platformer", "Look-ahead and ground lock")
	await run_to(112)
	await jump_to(170)
	await run_to(186)
	await jump_to(240)
	await run_to(268)
	await jump_to(350)


func _dungeon() -> void:
	await _cut_to("dungeon")
	tap("mode_4")
	await walk_to(Vector2(730, 264))


func _twin_stick() -> void:
	await _cut_to("twin_stick", "Aim, points of interest and shake")
	var hive: Vector2 = game.get_node("Enemies/Hive1").position
	tilt("move", Vector2.RIGHT)
	for tick: int in 190:
		if tick == 70:
			tilt("move", Vector2.ZERO)
		tilt("aim", hero.position.direction_to(hive))
		await get_tree().physics_frame


func _co_op() -> void:
	await _cut_to("co_op", "A split screen that merges")
	tilt("hero", Vector2.LEFT)
	await hold("friend", Vector2(1.0, -0.3), 1.5)
	tilt("hero", Vector2.RIGHT)
	await hold("friend", Vector2(-1.0, 0.3), 1.2)
	let_go()


func _cut_to(folder: String, title: String = "") -> void:
	await open(folder)
	if title:
		game.get_node("Hud").title = title
	game.get_node("Hud/Frame/Hint").hide()
