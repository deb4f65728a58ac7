extends RefCounted
## Each 3D camera as a game would write it for itself, with no guarantees: the yardstick.
## Each has the maths of the camera's defaults: it eases, cuts after a teleport, and keeps the
## target on screen.


class Chase:
	extends Camera3D
	var target: Node3D
	var last := Vector3.ZERO
	var offset := Vector3(0.0, 2.5, 6.0)

	func _physics_process(delta: float) -> void:
		var place := target.global_transform.orthonormalized()
		var is_teleport := place.origin.distance_to(last) > maxf(5.0, 0.75 * offset.length())
		var share := 1.0 if is_teleport else 1.0 - pow(0.5, delta / 0.18)
		last = place.origin
		var eye := global_position.lerp(place * offset, share)
		look_at_from_position(eye, place * Vector3(0.0, 0.5, 0.0))


class OnAnArm:
	extends Camera3D
	var target: Node3D
	var last := Vector3.ZERO
	var pivot := Vector3.ZERO

	func follow(goal: Vector3, turned: Basis, distance: float, share: float) -> void:
		var is_teleport := goal.distance_to(last) > maxf(5.0, 0.75 * distance)
		last = goal
		pivot = goal if is_teleport else pivot.lerp(goal, share)
		var lag := (pivot - goal) * turned
		var high := 0.9 * tan(deg_to_rad(fov) / 2.0) * (distance + lag.z)
		var wide := high * get_viewport().get_visible_rect().size.aspect()
		pivot = goal + turned * lag.clamp(Vector3(-wide, -high, -INF), Vector3(wide, high, INF))
		global_transform = Transform3D(turned, pivot + turned.z * distance)


class Orbiting:
	extends OnAnArm
	var yaw := 0.0
	var pitch := 0.3

	func _physics_process(delta: float) -> void:
		yaw -= Input.get_joy_axis(0, JOY_AXIS_RIGHT_X) * PI * delta
		pitch = clampf(pitch + Input.get_joy_axis(0, JOY_AXIS_RIGHT_Y) * PI * delta, -1.0, 1.4)
		var turned := Basis.from_euler(Vector3(-pitch, yaw, 0.0))
		follow(target.global_position + Vector3.UP * 1.5, turned, 4.0, 1.0 - pow(0.5, delta / 0.06))


class Tracking:
	extends OnAnArm

	func _physics_process(delta: float) -> void:
		follow(target.global_position, global_basis, 12.0, 1.0 - pow(0.5, delta / 0.15))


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
