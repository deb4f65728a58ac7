extends RefCounted
## Each 3D camera as a game would write it for itself, with no guarantees: the yardstick.


class Chase:
	extends Camera3D
	var target: Node3D

	func _physics_process(delta: float) -> void:
		var place := target.global_transform
		var eye := global_position.lerp(place * Vector3(0.0, 2.5, 6.0), 1.0 - exp(-5.0 * delta))
		look_at_from_position(eye, place * Vector3(0.0, 0.5, 0.0))


class Orbiting:
	extends Camera3D
	var target: Node3D
	var pivot := Vector3.ZERO
	var yaw := 0.0
	var pitch := 0.3

	func _physics_process(delta: float) -> void:
		yaw -= Input.get_joy_axis(0, JOY_AXIS_RIGHT_X) * PI * delta
		pitch = clampf(pitch + Input.get_joy_axis(0, JOY_AXIS_RIGHT_Y) * PI * delta, -1.0, 1.4)
		pivot = pivot.lerp(target.global_position + Vector3.UP * 1.5, 1.0 - exp(-10.0 * delta))
		var turned := Basis.from_euler(Vector3(-pitch, yaw, 0.0))
		global_transform = Transform3D(turned, pivot + turned.z * 4.0)


class Tracking:
	extends Camera3D
	var target: Node3D
	var pivot := Vector3.ZERO

	func _physics_process(delta: float) -> void:
		pivot = pivot.lerp(target.global_position, 1.0 - exp(-5.0 * delta))
		global_position = pivot + global_basis.z * 12.0


## The same orbit from Godot's own parts: an arm that sweeps a sphere, with a camera at its end.
class Arm:
	extends SpringArm3D
	var target: Node3D
	var pivot := Vector3.ZERO
	var yaw := 0.0
	var pitch := 0.3

	func _init() -> void:
		shape = SphereShape3D.new()
		shape.radius = 0.2
		spring_length = 4.0
		add_child(Camera3D.new())

	func _physics_process(delta: float) -> void:
		yaw -= Input.get_joy_axis(0, JOY_AXIS_RIGHT_X) * PI * delta
		pitch = clampf(pitch + Input.get_joy_axis(0, JOY_AXIS_RIGHT_Y) * PI * delta, -1.0, 1.4)
		pivot = pivot.lerp(target.global_position + Vector3.UP * 1.5, 1.0 - exp(-10.0 * delta))
		global_transform = Transform3D(Basis.from_euler(Vector3(-pitch, yaw, 0.0)), pivot)
