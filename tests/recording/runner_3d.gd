extends "res://support/hero_3d.gd"
## Turns to face the way that he runs.


func _physics_process(delta):
	super(delta)
	if walk:
		rotation.y = lerp_angle(rotation.y, atan2(-walk.x, -walk.z), 8.0 * delta)
