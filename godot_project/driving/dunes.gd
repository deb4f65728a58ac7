extends StaticBody3D
## Builds bumpy ground, with a flat strip down the middle for the ramp.

const CELLS: int = 120
const CELL_SIZE: float = 2.0

@export var material: Material


func _ready() -> void:
	var surface: SurfaceTool = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for row: int in CELLS + 1:
		for column: int in CELLS + 1:
			var place: Vector2 = (Vector2(column, row) - Vector2.ONE * CELLS / 2.0) * CELL_SIZE
			surface.add_vertex(Vector3(place.x, _height_at(place), place.y))
	for row: int in CELLS:
		for column: int in CELLS:
			for corner: int in [0, 1, CELLS + 1, 1, CELLS + 2, CELLS + 1]:
				surface.add_index(row * (CELLS + 1) + column + corner)
	surface.generate_normals()
	surface.set_material(material)

	var ground: MeshInstance3D = MeshInstance3D.new()
	ground.mesh = surface.commit()
	add_child(ground)
	var collision: CollisionShape3D = CollisionShape3D.new()
	collision.shape = ground.mesh.create_trimesh_shape()
	add_child(collision)


func _height_at(place: Vector2) -> float:
	var hills: float = 1.6 * sin(place.x / 9.0) * cos(place.y / 11.0)
	var bumps: float = 0.22 * sin(place.x / 1.9 + 1.0) * sin(place.y / 1.7)
	var from_middle: float = maxf(absf(place.x), absf(place.y))
	var rim: float = 26.0 * pow(maxf(from_middle - 96.0, 0.0) / 24.0, 2.0)
	return (hills + bumps) * smoothstep(4.0, 14.0, absf(place.x)) + rim
