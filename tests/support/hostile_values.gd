extends Node
## The random choices of the hostile game.

const NUMBERS = [0.0, -1.0, -7.5, 0.001, 0.5, 1.0, 3.0, 40.0, 500.0, 1e7, 1e30, -1e30, INF, NAN]

var random = RandomNumberGenerator.new()
var nodes = []


func pick(choices):
	return choices[random.randi() % choices.size()] if choices else null


func pick_node(kind = "Node"):
	nodes = nodes.filter(func(node): return is_instance_valid(node))
	return pick(nodes.filter(func(node): return node.is_class(kind)))


func point():
	return Vector2(random.randf_range(-500, 500), random.randf_range(-500, 500))


func place():
	return Vector3(point().x, point().x, point().x) / 50


func outline():
	var points = PackedVector2Array()
	for i in random.randi() % 9:
		var is_tidy = random.randf() < 0.9
		points.append(Vector2.from_angle(i * 0.75) * point().length() if is_tidy else point())
	return points


func value_for(property):
	var choices = {
		TYPE_NIL: [null, pick(NUMBERS), point(), place(), "text"],
		TYPE_BOOL: [true, true, true, false, false],
		TYPE_INT: [0, 1, 2, 3, -1, 1 << 40],
		TYPE_FLOAT: NUMBERS,
		TYPE_VECTOR2: [Vector2(pick(NUMBERS), pick(NUMBERS))],
		TYPE_VECTOR2I: [Vector2i(64, 36), Vector2i.ZERO, Vector2i(-1, 1 << 30)],
		TYPE_COLOR: [Color.RED, Color(NAN, INF, -1)],
		TYPE_VECTOR3: [Vector3(pick(NUMBERS), pick(NUMBERS), pick(NUMBERS)), place()],
		TYPE_STRING_NAME: [&"", &"camera_poi", &"ui_left", &"nothing"],
	}
	match property.type:
		TYPE_PACKED_VECTOR2_ARRAY:
			return outline()
		TYPE_PACKED_FLOAT32_ARRAY:
			return PackedFloat32Array([pick(NUMBERS), pick(NUMBERS)])
		TYPE_ARRAY:
			var kind = "Node3D" if "3D" in property.hint_string else "Node2D"
			if property.name == "cameras":
				kind = pick(["Camera2D", "Camera3D", "Node"])
			return [pick_node(kind), null, pick_node(kind)]
		TYPE_OBJECT:
			if property.class_name == "Curve":
				return curve()
			return pick_node(property.class_name) if random.randf() < 0.9 else null
	return pick(choices[property.type])


func curve():
	var made = Curve.new()
	made.max_value = 1e30
	for i in random.randi() % 4:
		made.add_point(Vector2(random.randf(), pick(NUMBERS)), pick(NUMBERS), pick(NUMBERS))
	return made
