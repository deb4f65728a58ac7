extends "res://support/stage_3d.gd"
## A real hero on a floor, for a 3D camera to follow.

const Hero = preload("res://support/hero_3d.gd")
const ORTHOGONAL = {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 8}


func variants():
	return every_camera()


func before_each():
	add_wall(Vector3(0, -0.5, 0), Vector3(400, 1, 400))
	player = add(Hero.new())


func add_body(kind, shape, properties = {}):
	var body = add(kind, properties)
	add("CollisionShape3D", {shape = shape}, body)
	return body


func arm():
	return picture().origin - player.get_global_transform_interpolated().origin
