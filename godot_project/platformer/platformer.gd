extends Node2D
## Puts the hero back after a fall, blends to a close-up at the flag, and lets the player choose
## between smooth scenery and a steady hero. The camera's `safe_area` is what the bag leaves free.

@onready var _view: CrispPixelView = $View
@onready var _hero: CharacterBody2D = $View/Game/Hero
@onready var _camera: LookAheadCamera2D = $View/Game/Camera
@onready var _flag_camera: TrackingCamera2D = $View/Game/FlagCamera
@onready var _checkpoint: Vector2 = _hero.position


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("split"):
		_view.steady_target = not _view.steady_target
	elif event.is_action_pressed("next"):
		$Hud/Layout/Bag.visible = not $Hud/Layout/Bag.visible


func _on_checkpoint_body_entered(_body: Node2D) -> void:
	_checkpoint = $View/Game/Checkpoint.position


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
