extends Node
## Cameras in viewports of their own, each with a target that walks in a circle.

var _targets: Array[Node2D] = []
var _time := 0.0


## `furnish(target)` returns the viewport's camera, or null.
func _init(count, furnish):
	for i in count:
		var viewport = SubViewport.new()
		viewport.size = Vector2i(128, 128)
		viewport.world_2d = World2D.new()
		add_child(viewport)
		var target = Node2D.new()
		viewport.add_child(target)
		_targets.append(target)
		var camera = furnish.call(target)
		if camera and not camera.get_parent():
			viewport.add_child(camera)


func _physics_process(delta: float) -> void:
	_time += delta
	var position := Vector2.from_angle(_time * 0.6) * 100.0
	for target in _targets:
		target.position = position
