extends "res://twin_stick/enemy.gd"
## Sends out drones while its prey is near.

const Drone: GDScript = preload("res://twin_stick/drone.gd")
const DRONE: PackedScene = preload("res://twin_stick/drone.tscn")
const RANGE: float = 220.0
const MOST_DRONES: int = 12

@export var prey: Node2D

var _exit: Vector2 = Vector2(22, 0)


func _on_timer_timeout() -> void:
	var is_near: bool = global_position.distance_to(prey.global_position) < RANGE
	if is_near and get_tree().get_node_count_in_group("drones") < MOST_DRONES:
		var drone: Drone = DRONE.instantiate()
		drone.prey = prey
		# Each leaves by another side, so that they do not fly in single file.
		_exit = _exit.rotated(2.4)
		drone.position = position + _exit
		add_sibling(drone)
