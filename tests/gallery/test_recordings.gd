extends "res://gallery_tests/gallery_case.gd"
## The games use the presets, and each can be recorded and reviewed.

const Presets = preload("res://addons/followcam/editor/presets.gd")
const USERS = {
	"Platformer": "platformer/View/Game/Camera",
	"Top-down": "co_op/Camera",
	"Metroidvania": "metroidvania/Camera",
	"Racer": "rally/Camera",
	"Twin-stick": "twin_stick/Camera",
	"Third person": "third_person/Camera",
	"Over the shoulder": "third_person/AimCamera",
	"Lock-on": "duel/Camera",
	"First person": "range/Camera",
	"Car": "driving/Camera",
	"Isometric": "isometric/Camera",
	"Fixed shot": "house/HallCamera",
	"Strategy": "strategy/Camera",
}


func variants():
	return GAMES.filter(func(folder): return not folder in ["race", "co_op"])


func test_each_preset_is_used_by_a_game():
	for title in Presets.ALL:
		var path = USERS[title].split("/", true, 1)
		var camera = autofree(load("res://{0}/{0}.tscn".format([path[0]])).instantiate()).get_node(
			path[1]
		)
		var preset = Presets.ALL[title]
		for kind in [""] + preset.children.keys():
			var settings = preset.children.get(kind, preset.settings)
			for setting in settings:
				var value = (Presets.holder(camera, kind) if kind else camera).get(setting)
				var pair = [value, settings[setting]].map(
					func(it): return float(it) if it is bool else it
				)
				assert_almost_eq(pair[0], pair[1], 0.01, "%s of %s" % [setting, title])


func test_a_review_gives_the_views_of_the_play(folder):
	await open(folder)
	var cameras = game.find_children("*", "Camera3D") + game.find_children("*", "Camera2D")
	var drawn = []
	var take = ShotRecording.new()
	take.start(game)
	cameras[0].view_updated.connect(func(): drawn.append(_view()))
	for step in 12:
		pilot.tap(["jump", "fire", "next", "mode_%d" % (step % 8 + 1)][step % 4])
		pilot.tilt("aim", Vector2.from_angle(step) * (step % 2))
		await pilot.hold("move", Vector2.from_angle(-step * 0.35), 0.6)
	take.stop()
	var count = drawn.size()
	var result = await take.review(null)
	assert_eq(result.views.size(), count, result.error)
	var gaps = range(count).map(func(i): return _gap(result.views[i], drawn[i]))
	var most = 0.01 if drawn[0] is Vector2 else 0.001
	assert_lt(gaps.max(), most, "from frame %d" % gaps.find_custom(func(gap): return gap > most))
	assert_eq(result.faults, [])


func test_the_recording_that_ships_is_of_this_platformer():
	var result = await ShotRecording.open("res://platformer/platformer.shots").review(null)
	assert_eq([result.error, result.faults], ["", []])
	assert_gt(result.times[-1], 5.0)


func _view():
	var camera = get_viewport().get_camera_3d()
	return camera.get_camera_transform() if camera else pilot.view().get_center()


func _gap(a, b):
	return a.distance_to(b) if a is Vector2 else (a * Vector3.ONE).distance_to(b * Vector3.ONE)
