extends RefCounted
## Draws a 2D game's other cameras: for a cutscene, for a state such as aiming, and for a zone.

## The longest transition to or from a state's or a zone's camera.
const LONGEST_SWITCH = 0.8

var game

var _switch_left = 0.0


func _init(played, places):
	game = played
	game.controls.append(func(delta): _switch_left -= delta)
	if game.draws("cutscene", 0.2):
		var spot = game.layout.rect_of(game.pick(game.layout.places)).get_center()
		var close_up = _add_camera(game.add("Node2D", {position = spot}, game.level))
		close_up.shot_priority = 1
		game.at_times(1, _play.bind(close_up, game.between(1.2, 2.0), game.pick([true, false])))
	# A camera with no rooms of its own is not held to them.
	if not game.rooms.is_empty():
		return
	if game.draws("state", 0.15):
		var aiming = _add_rival()
		for i in 4:
			game.at_times(1, _switch.bind(aiming, i % 2 == 0, game.between(0.4, LONGEST_SWITCH)))
	if game.draws("zone_camera", 0.12):
		places.add_zone().camera = _add_rival()


func _add_rival():
	var camera = _add_camera(game.hero)
	for changed in [camera.view_taken, camera.view_left]:
		changed.connect(func(): _switch_left = LONGEST_SWITCH)
	return camera


## It has no bounds of its own, and keeps to those of the camera before it.
func _add_camera(target):
	var closer = {target = target, zoom = Vector2.ONE * game.zoom * game.pick([1.0, 1.3])}
	var camera = game.add("TrackingCamera2D", closer, game.level)
	for side in 4:
		camera.set_limit(side, game.camera.get_limit(side))
	camera.view_taken.connect(game.flag.bind(FollowcamJudge.EVENT))
	camera.view_left.connect(game.flag.bind(FollowcamJudge.EVENT))
	game.other_cameras.append(camera)
	return camera


func _play(camera, seconds, is_paused):
	game.looks_away += 1
	if is_paused:
		game.is_running_in_pause = true
		game.pause(2.0 * seconds + 0.6)
	camera.activate(seconds)
	game.at(game.time + seconds + 0.5, "cutscene_ends", _end.bind(camera, seconds))


func _end(camera, seconds):
	await camera.deactivate(seconds)
	game.is_running_in_pause = false
	# Another switch ends the wait, but the view is then still on its way back to the hero.
	await game.get_tree().process_frame
	while _switch_left > 0.0:
		await game.get_tree().physics_frame
	game.looks_away -= 1


func _switch(camera, is_on, seconds):
	_switch_left = LONGEST_SWITCH
	if is_on:
		camera.activate(seconds)
	else:
		camera.deactivate(seconds)
