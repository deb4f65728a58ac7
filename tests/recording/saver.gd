extends Node2D
## A level that reads and writes a save as it starts, and goes on acting afterwards.

@export var save = ""


func _ready():
	$Camera.follow_offset.x = float(FileAccess.get_file_as_string(save))
	FileAccess.open(save, FileAccess.WRITE).store_string("25")
	get_tree().create_timer(0.03).timeout.connect($Camera.set.bind("zoom", Vector2(3, 3)))
	create_tween().tween_property($Friend, "position:x", 300.0, 0.5)


func _physics_process(_delta):
	$Camera.follow_offset.y += 0.1
