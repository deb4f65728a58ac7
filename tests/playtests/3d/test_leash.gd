extends "res://playtests/playtest_case.gd"

const Game = preload("res://playtests/3d/game_3d.gd")
const FEATURES = ["leash", "doors", "ceilings", "pillars", "stairs"]


## It is counted in frames, so it runs at one frame rate.
func variants():
	return [18_000] if Runner.option("fps") == "60" and 0 in super() else []


func test_a_leash_camera_seldom_jumps_among_ledges_and_arches(frames):
	frame_limit = 1_000_000
	var jumps = 0
	for number in frames / 60 / Game.SECONDS:
		var result = await play(Game, int(number), [], "", FEATURES)
		jumps += result.jumps
		assert_eq(result.faults.filter(func(fault): return fault.kind == "lost"), [])
	note("%d jumps" % jumps)
	assert_lt(jumps, 5)
