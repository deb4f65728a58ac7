extends SceneTree
## godot -s res://runner/run.gd -- --dir=res://scene [--filter=TEXT]


func _initialize():
	root.add_child(load("res://runner/runner.gd").new())
