extends "res://tour/pilot.gd"
## `--pictures=FOLDER`: takes the manual's pictures, most with the gizmos on.

const OPTION: String = "--pictures="

var _folder: String


func play() -> void:
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(OPTION):
			_folder = argument.trim_prefix(OPTION)
	# Shrinking a larger picture would lose the gizmos' thin lines.
	get_window().size = Vector2i(640, 360)
	await _modes()
	await _games()
	await _views()

	await _level_design()
	await _games_3d()
	await _more_games()


func _modes() -> void:
	await _mode(1, Vector2(440, 264), "locked")
	await _mode(2, Vector2(390, 264), "smooth")
	await _mode(3, Vector2(440, 284), "dead-zone")
	await _mode(4, Vector2(664, 264), "rooms")
	await _mode(5, Vector2(390, 264), "look-ahead")
	await _mode(6, Vector2(746, 268), "points-of-interest", 1.5)
	await _mode(7, Vector2(480, 264), "aim", 1.0, Vector2(0.9, -0.44))
	await _mode(8, Vector2(350, 264), "two-targets", 1.0)


func _games() -> void:
	await _stage("platformer", false)
	await run_to(112)
	await jump_to(170)
	await run_to(186)
	jump_to(240)
	await wait(0.3)
	await _take("platformer")
	await wait(1.0)

	await _stage("metroidvania", false)
	await run_to(312)
	await hold("move", Vector2.RIGHT, 0.4)
	await _take("metroidvania")

	await _stage("twin_stick", false)
	await walk_to(Vector2(456, 224))
	await wait(1.0)
	tilt("aim", Vector2(0.9, -0.44))
	await wait(0.8)
	await _take("twin-stick")

	await _stage("co_op", false)
	tap("split")
	tilt("hero", Vector2.LEFT)
	await hold("friend", Vector2.RIGHT, 1.3)
	let_go()
	await wait(1.0)
	await _take("co-op")

	await _stage("tank", false)
	await hold("move", Vector2(0.5, -1.0), 0.3)
	await _take("chase")


func _views() -> void:
	await _stage("platformer", false)
	await run_to(112)
	await jump_to(170)
	await _take("crisp-pixels")

	await _stage("co_op", false)
	tilt("hero", Vector2.LEFT)
	await hold("friend", Vector2(1.0, -0.4), 1.5)
	await _take("merging-split")


func _level_design() -> void:
	await _stage("metroidvania")
	await run_to(440)
	await jump_to(490)
	await run_to(596)
	await wait(1.0)
	await _take("zone")
	await run_to(664)
	await jump_to(710)
	await run_to(1056)
	hero.set("air_jumps", 1)
	await jump_to(1060, 2)
	await wait(1.0)

	await _take_whole_room(game.get_node("Rooms/Hall"), "shaped-room")

	await _stage("auto_scroller")
	await hold("move", Vector2(1.0, 0.3), 0.4)
	await wait(4.6)
	await _take("rail")


func _games_3d() -> void:
	await _stage("driving", false)
	await drive_up_the_ramp()
	await _take("driving")

	await _stage("third_person", false)
	await hold("move", Vector2.UP, 0.8)
	await _take("third-person")
	Input.action_press("take_aim")
	await wait(0.5)
	await _take("over-the-shoulder")
	let_go()
	await wait(0.5)
	game.get_node("Runner").position = Vector3(-13, 0, 4)
	game.get_node("Camera").snap()
	await hold("move", Vector2.UP, 1.2)
	await _take("indoors")

	await _stage("isometric", false)
	await hold("move", Vector2(1.0, -0.15), 0.9)
	await wait(1.5)
	await hold("move", Vector2(-1.0, 0.8), 1.0)
	await wait(0.5)
	await _take("isometric")


func _more_games() -> void:
	await _stage("duel", false)
	await hold("move", Vector2.RIGHT, 1.5)
	await _take("lock-on")

	await _stage("range", false)
	await hold("move", Vector2(0.3, -1.0), 0.5)
	await _take("first-person")

	await _stage("house", false)
	await hold("move", Vector2(0.6, -1.0), 0.6)
	await _take("fixed-camera")
	game.get_node("Runner").position = game.get_node("Rug").position
	await wait(1.5)
	await _take("conversation")

	await _stage("strategy", false)
	await wait(0.5)
	await _take("strategy")

	await _stage("race", false)
	tilt("hero", Vector2.UP)
	await wait(0.6)
	await hold("friend", Vector2.UP, 2.0)
	await _take("split-race")

	await _stage("rally", false)
	await hold("move", Vector2(-0.42, -1.0), 1.5)
	await _take("racer")

	await _stage("platformer", false)
	await run_to(112)
	await jump_to(170)
	await run_to(186)
	await jump_to(240)
	tap("next")
	await wait(1.5)
	await _take("safe-area")


## From afar, with the room's outline in blue and the game's own view in yellow.
func _take_whole_room(room: RoomRegion2D, file: String) -> void:
	var shown: Rect2 = view()
	var corners: PackedVector2Array = [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]
	_trace(room.transform * room.outline, Color("7fe7e0"))
	_trace(Transform2D(0.0, shown.size, 0.0, shown.position) * corners, Color("ffd166"))
	var overview: Camera2D = Camera2D.new()
	overview.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	overview.position = Vector2(768, 290)
	overview.zoom = Vector2.ONE / 3.0
	game.add_child(overview)
	overview.make_current()
	await wait(0.1)
	await _take(file)


func _trace(outline: PackedVector2Array, color: Color) -> void:
	var line: Line2D = Line2D.new()
	line.points = outline
	line.closed = true
	line.width = 3.0
	line.default_color = color
	game.add_child(line)


func _mode(
	number: int, place: Vector2, file: String, rest: float = 0.0, aim: Vector2 = Vector2.ZERO
) -> void:
	await _stage("dungeon")
	tap("mode_%d" % number)
	tilt("aim", aim)
	await walk_to(place)
	await wait(rest)
	await _take(file)


func _stage(folder: String, has_gizmos: bool = true) -> void:
	await open(folder)
	game.get_node("Hud/Frame/Hint").hide()
	if has_gizmos:
		tap("gizmos")


func _take(file: String) -> void:
	await RenderingServer.frame_post_draw
	var picture: Image = get_viewport().get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	if picture.save_png(_folder.path_join(file + ".png")) != OK:
		has_failed = true
