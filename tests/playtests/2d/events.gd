extends RefCounted
## Draws what a 2D game does to its camera in play: respawns, resizes, shakes and changed settings.

const Layout = preload("res://playtests/2d/layout.gd")

const CUT = FollowcamJudge.CUT
const EVENT = FollowcamJudge.EVENT

var game
var camera

var _set_up
var _next_correction = 0.0


func _init(played, set_up):
	game = played
	camera = game.camera
	_set_up = set_up
	if camera == null:
		return
	_choose_moves()
	_choose_shakes()
	_choose_changes()
	if game.viewport.get_parent() == game and game.draws("resize", 0.2):
		var sizes = [Vector2(400, 180), Vector2(240, 180), Vector2(320, 240), game.VIEW]
		for i in 2:
			game.at_times(1, _resize.bind((game.pick(sizes) * game.zoom).round()))


func _choose_moves():
	if game.draws("respawn", 0.3):
		for i in 2:
			game.at_times(1, _respawn.bind(game.pick(game.layout.places), true))
	if game.draws("teleport", 0.15):
		game.at_times(1, _respawn.bind(game.pick(game.layout.places), false))
	if game.draws("teleport_and_pause", 0.08):
		var place = game.pick(game.layout.places)
		game.at_times(1, _respawn_and_pause.bind(place, game.pick([true, false])))
	if game.draws("snap", 0.1):
		game.at_times(2, _snap)
	if game.genre != "car" and game.draws("corrections", 0.08):
		game.controls.append(_correct.bind(game.pick([1.0, 3.0])))


func _choose_shakes():
	if game.draws("shake", 0.15):
		game.at_times(2, _shake.bind(camera.shake.bind(game.between(0.3, 1.0))))
	if game.draws("kick", 0.08):
		game.at_times(2, _shake.bind(camera.kick.bind(Vector2(0, 6))))
	if game.draws("TremorSource2D", 0.05):
		game.at_times(2, _shake.bind(game.add("TremorSource2D", {}, game.hero).trigger))


func _choose_changes():
	if camera is TrackingCamera2D and game.draws("change_mode", 0.2):
		for i in 3:
			game.at_times(1, _change.bind(camera, "mode", game.pick([0, 1, 2, 3])))
	if game.draws("change_follow_rate", 0.1):
		for i in 2:
			game.at_times(1, _change.bind(camera, "follow_rate", game.pick([0.0, 3.0, 8.0])))
	if game.genre == "platformer" and game.draws("change_ground_lock", 0.08):
		game.at_times(3, func(): _change(camera, "ground_lock", not camera.ground_lock))
	if _set_up.leans and game.draws("toggle_lean", 0.25):
		game.at_times(4, _toggle.bind(game.pick(_set_up.leans).get_instance_id()))
	if _set_up.leans and game.draws("free_lean", 0.1):
		game.at_times(1, _free.bind(game.pick(_set_up.leans).get_instance_id()))
	if game.draws("tween_zoom", 0.12):
		game.at_times(1, _tween_zoom.bind(game.zoom * game.pick([0.8, 1.25, 1.5])))
	if game.walls.is_empty() and game.rooms.is_empty() and game.draws("new_bounds", 0.4):
		game.at_times(1, _set_bounds)


func _respawn(place, has_snap):
	for bot in [game.hero, game.friend] if game.friend else [game.hero]:
		bot.position = bot.spawn_point(place)
		bot.stop()
		bot.reset_physics_interpolation()
	if has_snap:
		_snap()


func _respawn_and_pause(place, has_snap):
	_respawn(place, has_snap)
	game.pause(0.5)


func _snap():
	for each in [camera] + game.other_cameras:
		each.snap()
	game.flag(CUT)


## As a server does, which knows better where the hero is: ten times a second, by a few pixels.
func _correct(_delta, pixels):
	if game.time >= _next_correction and game.hero.velocity.x != 0.0:
		_next_correction = game.time + 0.1
		game.hero.move_and_collide(Vector2(-signf(game.hero.velocity.x) * pixels, 0))


func _resize(size):
	game.viewport.size = size
	game.flag(CUT)


func _shake(start):
	start.call()
	game.flag_shake(camera.shake_time + 0.05)


func _change(node, property, value):
	node.set(property, value)
	game.flag(EVENT)


func _toggle(id):
	var lean = instance_from_id(id)
	if lean:
		_change(lean, "enabled", not lean.enabled)


func _free(id):
	instance_from_id(id).queue_free()
	game.flag(EVENT)


func _tween_zoom(zoom):
	var tween = game.level.create_tween().set_trans(Tween.TRANS_SINE)
	tween.tween_method(_set_zoom, game.zoom, zoom, 1.0)


func _set_zoom(zoom):
	for other in game.other_cameras:
		other.base_zoom *= zoom / game.zoom
	game.zoom = zoom
	_change(camera, "base_zoom", Vector2.ONE * zoom)


func _set_bounds():
	var box = game.layout.box()
	var bounds = _set_up.places.add_rect(box)
	for each in [camera] + game.other_cameras:
		_change(each, "bounds", bounds)
	game.walls = [Layout.corners(box)]
	game.slide_seconds = 0.55
	game.tell_level()
