extends Node2D
## Puts the hero back after a fall, and blends to a close-up at the flag.

@onready var _hero: CharacterBody2D = $Hero
@onready var _camera: LookAheadCamera2D = $Camera
@onready var _flag_camera: TrackingCamera2D = $FlagCamera
@onready var _checkpoint: Vector2 = _hero.position


func _on_checkpoint_body_entered(_body: Node2D) -> void:
	_checkpoint = $Checkpoint.position


func _on_pit_body_entered(_body: Node2D) -> void:
	_hero.position = _checkpoint
	_hero.velocity = Vector2.ZERO
	_hero.reset_physics_interpolation()
	_camera.snap()
	_camera.shake(0.6)


func _on_flag_body_entered(_body: Node2D) -> void:
	_flag_camera.activate(1.0)


func _on_flag_body_exited(_body: Node2D) -> void:
	_camera.activate(0.6)
