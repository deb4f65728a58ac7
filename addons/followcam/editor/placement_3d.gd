@tool
extends Node
## Moving a 3D camera in the editor sets the settings that put it there in the game.

const SETTINGS: Dictionary = {
	OrbitingCamera3D = ["yaw", "pitch", "distance"],
	BrowseCamera3D = ["yaw", "pitch", "distance"],
	ChaseCamera3D = ["follow_offset"],
	TrackingCamera3D = ["distance", "follow_offset"],
}

## For each camera that has been selected: where it is, and the settings that it had elsewhere.
## The editor's undo knows only of the move, so a camera that is back at a place gets those again.
var _places: Dictionary = {}


func _process(_delta: float) -> void:
	for node: Node in EditorInterface.get_selection().get_selected_nodes():
		if node.get_class() in SETTINGS:
			_places.get_or_add(node.get_instance_id(), {last = node.position, left = {}})
	for id: int in _places.keys():
		var camera: Camera3D = instance_from_id(id)
		if camera == null:
			_places.erase(id)
		elif camera.is_inside_tree() and camera.position != _places[id].last:
			_follow_move(camera, _places[id])


func _follow_move(camera: Camera3D, places: Dictionary) -> void:
	var names: Array = SETTINGS[camera.get_class()]
	places.left[places.last] = names.map(camera.get)
	places.last = camera.position
	var target: Node3D = camera.target
	if target == null or not target.is_inside_tree() or camera.rail:
		return
	var values: Array = places.left.get(camera.position, _settings_for(camera, target))
	for index: int in names.size():
		camera.set(names[index], values[index])


func _settings_for(camera: Camera3D, target: Node3D) -> Array:
	var away: Vector3 = camera.global_position - target.global_position
	if camera is ChaseCamera3D:
		return [(_heading(camera, target).inverse() * away).snappedf(0.01)]
	if camera is TrackingCamera3D:
		var back: Vector3 = camera.global_basis.z.normalized()
		var distance: float = maxf((away - camera.follow_offset).dot(back), 0.0)
		return [snappedf(distance, 0.01), (away - back * distance).snappedf(0.01)]
	if camera is OrbitingCamera3D:
		away -= _pivot(camera, target)
	var level: float = Vector2(away.x, away.z).length()
	var angles: Vector2 = Vector2(atan2(away.x, away.z), atan2(away.y, level)) * 180.0 / PI
	return [snappedf(angles.x, 0.1), snappedf(angles.y, 0.1), snappedf(away.length(), 0.01)]


func _heading(camera: ChaseCamera3D, target: Node3D) -> Basis:
	var is_own: bool = camera.heading in [ChaseCamera3D.HEADING_TARGET, ChaseCamera3D.HEADING_AUTO]
	if is_own and not camera.rotate_with_target:
		return Basis.IDENTITY
	var facing: Basis = target.global_basis.orthonormalized()
	if (
		camera.heading == ChaseCamera3D.HEADING_AUTO
		and target is VehicleBody3D
		and _faces_z(target)
	):
		facing = facing.rotated(facing.y, PI)
	return facing if is_own else Basis(Vector3.UP, facing.get_euler().y)


## A vehicle's front is the end with the wheels that steer.
func _faces_z(vehicle: VehicleBody3D) -> bool:
	var foremost: Dictionary = {true: -INF, false: -INF}
	for wheel: VehicleWheel3D in vehicle.find_children("*", "VehicleWheel3D", false, false):
		foremost[wheel.use_as_steering] = maxf(foremost[wheel.use_as_steering], wheel.position.z)
	return foremost[true] >= foremost[false] or foremost[true] == -INF


func _pivot(camera: OrbitingCamera3D, target: Node3D) -> Vector3:
	var shoulders: float = FollowcamViewfinder.shoulders_of(target)
	return (
		Vector3.UP * shoulders
		if camera.auto_pivot and is_finite(shoulders)
		else camera.pivot_offset
	)
