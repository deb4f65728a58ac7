extends VehicleBody3D
## Drives in long bends over rough ground, which it brings along.

const SIZE = Vector3(1.6, 0.9, 3.0)
const SIDE = 65
const STRIDE = 6.0

var ground = StaticBody3D.new()

var _dice = RandomNumberGenerator.new()
var _goal = Vector3.ZERO


func _init(game):
	_dice.seed = game.random.randi()
	mass = 800
	center_of_mass_mode = CENTER_OF_MASS_MODE_CUSTOM
	center_of_mass = Vector3(0, -0.5, 0)
	game.add("CollisionShape3D", {shape = BoxShape3D.new()}, self).shape.size = SIZE
	for corner in [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]:
		var wheel = {position = Vector3(corner.x * 0.9, -0.3, corner.y * 1.2), wheel_radius = 0.45}
		wheel.merge(
			{use_as_traction = true, use_as_steering = corner.y > 0, suspension_stiffness = 40}
		)
		game.add(
			"VehicleWheel3D", wheel.merged({damping_compression = 2, damping_relaxation = 3}), self
		)
	var heights = HeightMapShape3D.new()
	heights.map_width = SIDE
	heights.map_depth = SIDE
	var roughness = game.between(0.2, 0.9) / STRIDE
	var height = func(i): return (sin(i % SIDE * 0.9) + sin(i / SIDE * 0.7)) * roughness
	heights.map_data = range(SIDE * SIDE).map(height)
	game.add("CollisionShape3D", {shape = heights, scale = Vector3.ONE * STRIDE}, ground)
	respawn()


func _physics_process(delta):
	var toward = basis.inverse() * (_goal - position)
	if toward.length() < 20.0:
		_goal = Vector3(_dice.randf_range(-120, 120), 0, _dice.randf_range(-120, 120))
	var pace = minf(linear_velocity.length() / 25.0, 1.0)
	engine_force = 2500 * (1.0 - pace)
	var lock = clampf(atan2(toward.x, toward.z), -0.4, 0.4) * (1.0 - 0.7 * pace)
	steering = move_toward(steering, lock, delta)


func respawn():
	transform = Transform3D(Basis.IDENTITY, Vector3(0, 2.8, 0))
	linear_velocity = Vector3.ZERO
	angular_velocity = Vector3.ZERO


func is_airborne():
	return false
