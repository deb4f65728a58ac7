extends Node
## The autoload: the keys that work in every game, and the command line.

const MENU: String = "res://gallery/menu.tscn"
const TOURS: Dictionary = {
	"--walk": "res://tour/walk.gd",
	"--record": "res://tour/record.gd",
	"--shots": "res://tour/play_platformer.gd",
	"--pictures": "res://tour/pictures.gd",
}


func _ready() -> void:
	# A cutscene or a room camera may have stopped the game.
	process_mode = Node.PROCESS_MODE_ALWAYS
	for argument: String in OS.get_cmdline_user_args():
		var option: String = argument.get_slice("=", 0)
		if option in TOURS:
			_run_tour.call_deferred(load(TOURS[option]))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("menu"):
		get_tree().change_scene_to_file(MENU)
	elif event.is_action_pressed("gizmos"):
		for camera: Node in get_tree().get_nodes_in_group("cameras"):
			camera.debug_draw = not camera.debug_draw


func _run_tour(script: GDScript) -> void:
	var tour: Node = script.new()
	add_child(tour)
	await tour.play()
	get_tree().quit(1 if tour.has_failed else 0)
