extends RefCounted
## Draws a 3D camera as a person might set it up, and what the player and the game do to it.

var game
var camera

var _hand = RandomNumberGenerator.new()
var _turn = Vector2.ZERO
var _turn_left = 0.0


func _init(played):
	game = played
	var kind = "ChaseCamera3D" if game.hero is VehicleBody3D else "OrbitingCamera3D"
	if game.preset:
		kind = game.Presets.ALL[game.preset].camera
	elif kind == "OrbitingCamera3D" and game.draws("leash", 0.2):
		kind = "ChaseCamera3D"
	elif game.draws("TrackingCamera3D", 0.15):
		kind = "TrackingCamera3D"
	camera = game.add(kind, {target = game.hero}, game.level)
	game.camera = camera
	if game.preset:
		game.Presets.apply(game.preset, camera)
	else:
		call("_tune_" + kind.to_snake_case().get_slice("_", 0))
		_choose_leans()
	if (
		game.preset == "Lock-on"
		or not game.preset and kind == "OrbitingCamera3D" and game.draws("lock_on", 0.1)
	):
		game.companion = game.add("Marker3D", {position = Vector3(12, 1.2, 6.5)}, game.level)
		camera.look_target = game.companion
	elif kind == "OrbitingCamera3D" and game.draws("player_turns", 0.7):
		_hand.seed = game.random.randi()
		game.controls.append(_turn_camera)
	_choose_events()


func _tune_orbiting():
	if game.draws("first_person", 0.1):
		game.tune(camera, {distance = 0.0, pitch = 0.0, turn_target = true})
	elif game.draws("distance", 0.5):
		game.tune(camera, {distance = game.between(2.5, 7), pitch = game.between(5, 35)})
	if game.draws("shoulder", 0.3):
		game.tune(camera, {shoulder_offset = game.between(-0.7, 0.7)})
	if game.draws("auto_recenter", 0.2):
		camera.auto_recenter = true
	if game.draws("no_wall_steering", 0.25):
		camera.wall_steering = false


func _tune_chase():
	if not game.hero is VehicleBody3D:
		game.tune(camera, {heading = camera.HEADING_LEASH, follow_offset = Vector3(0, 2, 4)})
	elif game.draws("fov_boost", 0.5):
		game.tune(camera, {fov_boost = game.between(5, 20), max_lag = 1.5})


func _tune_tracking():
	game.tune(camera, {rotation_degrees = Vector3(-game.between(30, 60), game.between(-90, 90), 0)})
	if game.draws("orthogonal", 0.5):
		game.tune(camera, {projection = Camera3D.PROJECTION_ORTHOGONAL, size = 14, distance = 30})
	if game.draws("dead_zone", 0.4):
		game.tune(camera, {dead_zone = Vector3(2, 3, 2)})


func _choose_leans():
	if game.draws("LookAheadLean3D", 0.2):
		game.add("LookAheadLean3D", {lead_distance = 1.0, lead_rate = 2.0}, camera)
	if game.draws("ScreenFraming3D", 0.1):
		game.add(
			"ScreenFraming3D", {screen_position = Vector2(game.between(0.35, 0.65), 0.55)}, camera
		)
	if not game.hero is VehicleBody3D and game.draws("ground_lock", 0.3):
		camera.ground_lock = true
	if game.draws("spring", 0.2):
		camera.smoothing = camera.SMOOTHING_SPRING
	if game.draws("safe_area", 0.1):
		camera.safe_area = game.add("Control", {size = Vector2(480, 320)}, game.viewport)


func _choose_events():
	if game.draws("respawn", 0.25):
		game.at_times(1, _respawn)
	if game.draws("shake", 0.15):
		game.at_times(2, _shake)


func _respawn():
	game.hero.respawn()
	game.hero.reset_physics_interpolation()
	camera.snap()
	game.flag(FollowcamJudge.CUT)


func _shake():
	camera.shake(0.7)
	game.flag_shake(camera.shake_time + 0.05)


## A hand on the stick looks round for a moment, and lets go.
func _turn_camera(delta):
	_turn_left -= delta
	if _turn_left < 0.0:
		_turn_left = _hand.randf_range(0.3, 1.5)
		var tilt = Vector2(
			_hand.randf_range(-1, 1), (20.0 - camera.pitch) / 120 + _hand.randf_range(-0.1, 0.1)
		)
		_turn = tilt * float(_hand.randf() < 0.4)
	camera.orbit_vector = _turn
	game.turning = _turn.length() * camera.stick_sensitivity
