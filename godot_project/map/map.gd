extends Node2D
## Answers the panel's buttons, and says who has the view.

const Hud: GDScript = preload("res://shared/hud.gd")

@onready var _camera: BrowseCamera2D = $Camera
@onready var _hud: Hud = $Hud


func _process(_delta: float) -> void:
	_hud.title = "Browsing" if _camera.browsing else "Following: %s" % _camera.target.name


func _follow(path: NodePath) -> void:
	_camera.target = get_node(path)
	_camera.browsing = false


func _zoom_by(factor: float) -> void:
	_camera.browse_zoom *= factor
