extends Node2D
## Brings on the queen. Each `deactivate` goes back to the camera that had the view before.

const Dialogue: GDScript = preload("res://twin_stick/dialogue.gd")
const Queen: GDScript = preload("res://twin_stick/queen.gd")

@export var queen: Queen

@onready var _wide_shot: TrackingCamera2D = $WideShot
@onready var _close_up: TrackingCamera2D = $CloseUp
@onready var _dialogue: Dialogue = $Dialogue


func _exit_tree() -> void:
	# The player can leave for the menu in the middle.
	get_tree().paused = false


func play() -> void:
	get_tree().paused = true
	await _wide_shot.activate(1.2)
	await queen.land()
	await _talk()
	await _wide_shot.deactivate(0.8)
	get_tree().paused = false


func _talk() -> void:
	await _close_up.activate(0.5)
	await _dialogue.say("Queen: Who rang? I was asleep.")
	await _dialogue.say("Queen: A tin can with a pea shooter. Get it, children!")
	await _close_up.deactivate(0.5)
