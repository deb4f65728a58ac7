extends Control
## Marks the middle of the view with a cross, and rings what the current camera follows.

const CENTRE_COLOR: Color = Color("7fe7e0")
const TARGET_COLOR: Color = Color("ffd166")
const RING_RADIUS: float = 11.0


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var camera: Camera2D = get_viewport().get_camera_2d()
	if camera == null:
		return
	var centre: Vector2 = size / 2.0
	for property: String in ["target", "second"]:
		var followed: Node2D = camera.get(property)
		if followed:
			_draw_ring(centre, followed.get_global_transform_with_canvas().origin)
	if camera.drag_horizontal_enabled:
		var corner: Vector2 = centre * Vector2(camera.drag_left_margin, camera.drag_top_margin)
		draw_rect(Rect2(centre - corner, corner * 2.0), Color(CENTRE_COLOR, 0.6), false, 1.0)
	for arm: Vector2 in [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
		draw_line(centre + arm * 2.0, centre + arm * 6.0, CENTRE_COLOR, 1.0)


func _draw_ring(centre: Vector2, at: Vector2) -> void:
	draw_arc(at, RING_RADIUS, 0.0, TAU, 32, TARGET_COLOR, 1.0)
	if centre.distance_to(at) > RING_RADIUS:
		draw_dashed_line(centre, at.move_toward(centre, RING_RADIUS), TARGET_COLOR, 0.5)
