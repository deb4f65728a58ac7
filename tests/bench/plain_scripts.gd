extends RefCounted
## Each 2D camera as a game would write it for itself, with no guarantees: the yardstick.


class Tracking:
	extends Camera2D
	var target: Node2D
	var last := Vector2.ZERO

	func _physics_process(delta: float) -> void:
		var at := target.global_position
		var view := get_viewport_rect().size / zoom
		var moved := (at - last).abs() / view
		var share := 1.0 if maxf(moved.x, moved.y) >= 0.9 else 2.6 * delta
		last = at
		global_position = global_position.lerp(at, share).clamp(at - view * 0.45, at + view * 0.45)


class Browse:
	extends Camera2D
	var target: Node2D
	var glide := Vector2.ZERO
	var zoom_goal := 1.0

	func _physics_process(delta: float) -> void:
		var keys := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
		glide = glide.lerp(keys * 300.0 / zoom, 1.0 - exp(-5.0 * delta))
		zoom = zoom.lerp(Vector2.ONE * zoom_goal, 1.0 - exp(-12.0 * delta))
		if glide.is_zero_approx():
			global_position = global_position.lerp(target.global_position, 1.0 - exp(-6.0 * delta))
		else:
			global_position += glide * delta


class Rooms:
	extends Camera2D
	var target: Node2D
	var goal := Vector2.ZERO
	var from := Vector2.ZERO
	var progress := 1.0

	func _physics_process(delta: float) -> void:
		var size := get_viewport_rect().size
		var centre := ((target.global_position / size).floor() + Vector2(0.5, 0.5)) * size
		if centre != goal:
			from = global_position
			goal = centre
			progress = 0.0
		progress += delta / 0.55
		global_position = from.lerp(goal, smoothstep(0.0, 1.0, progress))


class LookAhead:
	extends Camera2D
	var target: Node2D
	var last := Vector2.ZERO
	var lead := Vector2.ZERO

	func _physics_process(delta: float) -> void:
		var at := target.global_position
		var velocity := (at - last) / delta
		var goal := velocity.normalized() * 32.0 if velocity.length() > 4.0 else Vector2.ZERO
		lead = lead.lerp(goal, 1.0 - exp(-3.4 * delta))
		last = at
		global_position = at + lead


class Points:
	extends Camera2D
	var target: Node2D

	func _physics_process(delta: float) -> void:
		var at := target.global_position
		var goal := at
		for point: Node2D in get_tree().get_nodes_in_group(&"camera_poi"):
			var to_point := point.global_position - at
			goal += to_point * 0.6 * smoothstep(60.0, 24.0, to_point.length())
		global_position = global_position.lerp(goal, 1.0 - exp(-3.5 * delta))


class Aim:
	extends Camera2D
	var target: Node2D

	func _physics_process(delta: float) -> void:
		var off_centre := get_viewport().get_mouse_position() - get_viewport_rect().size / 2.0
		var goal := target.global_position + off_centre / zoom * 0.45
		global_position = global_position.lerp(goal, 1.0 - exp(-8.0 * delta))


class TwoTargets:
	extends Camera2D
	var target: Node2D
	var second: Node2D
	var width := 128.0

	func _physics_process(delta: float) -> void:
		var size := get_viewport_rect().size
		var apart := second.global_position - target.global_position
		var needed := maxf(absf(apart.x) + 104.0, (absf(apart.y) + 104.0) * size.aspect())
		width = lerpf(width, clampf(needed, 128.0, 240.0), 1.0 - exp(-3.5 * delta))
		zoom = Vector2.ONE * size.x / width
		var goal := target.global_position + apart / 2.0
		global_position = global_position.lerp(goal, 1.0 - exp(-4.5 * delta))
