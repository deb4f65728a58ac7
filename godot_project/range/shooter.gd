extends CharacterBody3D
## Walks the way that the view faces. The camera's `turn_target` turns the body.

const SPEED: float = 4.5
const ACCELERATION: float = 30.0

@export var camera: OrbitingCamera3D


func _physics_process(delta: float) -> void:
	var stick: Vector2 = Input.get_vector("move_left", "move_right", "move_up", "move_down")
	var way: Vector3 = camera.get_move_basis() * Vector3(stick.x, 0.0, stick.y)
	velocity = velocity.move_toward(way * SPEED, ACCELERATION * delta)
	move_and_slide()
