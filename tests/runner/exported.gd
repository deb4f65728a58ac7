extends Node
## The main scene of the exported tests: an export template takes no script on its command line.


func _ready():
	# Beside this scene, so that the runner outlives a change of scene.
	get_tree().root.add_child.call_deferred(load("res://runner/runner.gd").new())
