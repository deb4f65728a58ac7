extends CharacterBody3D
## Grazes until the shepherd comes near, and then trots after, more slowly.

signal found

const NOTICE_DISTANCE: float = 2.5
const HEEL_DISTANCE: float = 2.0
const SPEED: float = 2.2

var shepherd: Node3D


func _physics_process(delta: float) -> void:
	var gap: Vector3 = (shepherd.position - position).slide(Vector3.UP)
	if is_in_group("goals"):
		if gap.length() < NOTICE_DISTANCE:
			remove_from_group("goals")
			found.emit()
		return
	velocity = gap.normalized() * clampf(gap.length() - HEEL_DISTANCE, 0.0, 1.0) * SPEED
	rotation.y = lerp_angle(rotation.y, atan2(-gap.x, -gap.z), 1.0 - exp(-6.0 * delta))
	move_and_slide()
