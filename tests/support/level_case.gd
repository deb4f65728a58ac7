extends "res://runner/test_case.gd"
## What the 2D and 3D stages share: a level to fill, with physics interpolation off and on.

var level
var player
var camera


func variants():
	return ["plain", "interpolated"]


func run(method, arguments):
	get_tree().physics_interpolation = "interpolated" in str(arguments)
	build_level()
	await super(method, arguments)


## Sets `level` and `player`.
func build_level():
	pass


## `kind` is a class name or a node.
func add(kind, properties = {}, parent = level):
	var node = ClassDB.instantiate(kind) if kind is String else kind
	for property in properties:
		assert(property in node, "%s has no %s" % [kind, property])
		node.set(property, properties[property])
	parent.add_child(node)
	return node


## A camera that follows the player. It comes first in the tree, which is the harder order.
func add_camera(kind, properties):
	camera = add(kind, {target = player}.merged(properties, true))
	level.move_child(camera, 0)
