extends CharacterBody3D
## Moves as Godot's own CharacterBody3D template does, at the velocity that a test asks for.

const JUMP_SPEED = 4.5

var walk = Vector3.ZERO


## `lift` is how far his capsule's middle is above his origin.
func _init(height = 2.0, lift = 0.0):
	var collision = CollisionShape3D.new()
	collision.name = "Shape"
	collision.shape = CapsuleShape3D.new()
	collision.shape.radius = height / 4
	collision.shape.height = height
	collision.position.y = lift
	add_child(collision)
	position.y = height / 2 - lift


func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta
	velocity = Vector3(walk.x, velocity.y, walk.z)
	move_and_slide()


func jump():
	velocity.y = JUMP_SPEED
