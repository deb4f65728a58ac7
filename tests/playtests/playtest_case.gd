extends "res://runner/test_case.gd"
## Plays the seeds that `cargo xtask playtest` asks for. Each fault is a failure.

const Runner = preload("res://runner/runner.gd")

## How many frames a trace shows, before the first fault and from it on.
const TRACE = Vector2i(8, 12)


func variants():
	return Array(Runner.option("seeds").split(",", false)).map(func(text): return int(text))


## `kind` is the script of the game, and `games` its folder.
func check_seed(kind, games, number):
	frame_limit = 1_000_000
	var left_out = Array(Runner.option("without").split(",", false))
	var result = await play(kind, number, left_out)
	assert_gt(result.travel, 0.0, "the bot never moved")
	if result.faults.is_empty():
		return
	failures.append(", ".join(result.faults.slice(0, 4).map(describe)))
	if Runner.option("shrink") == "true":
		result = await shrink(kind, number, left_out, result)
		failures.append("shrunk to " + describe(result.faults[0]))
	failures.append("with " + result.set_up)
	var without = " --without " + ",".join(left_out) if left_out else ""
	failures.append("cargo xtask playtest %s --seed %d%s --window" % [games, number, without])
	print_trace(result)


func print_trace(result):
	var first = result.faults[0].frame if result.faults else result.trace.size() + TRACE.x
	var last = first + int(Runner.option("frames", TRACE.y))
	for line in result.trace.slice(maxi(first - int(Runner.option("before", TRACE.x)), 0), last):
		print("    ", line)


## The first few of the seeds, each with that preset in place of a set-up of its own.
func check_preset(kind, title):
	frame_limit = 1_000_000
	var seeds = Runner.option("seeds").split(",", false)
	for number in seeds.slice(0, int(Runner.option("presets", "1"))):
		var result = await play(kind, int(number), [], title)
		assert_eq(result.faults.map(describe), [], "seed %s with %s" % [number, result.set_up])
		print_trace(result)


func play(kind, number, left_out, preset = "", bare_features = null):
	await _wait_for_an_even_start()
	var game = kind.new()
	game.number = number
	game.left_out = left_out
	game.preset = preset
	game.bare_features = bare_features
	game.is_traced = Runner.option("trace") == "true"
	add_child(game)
	while not game.is_over():
		await wait_process_frames(1)
		game.judge_frame()
	var result = game.result()
	game.free()
	return result


## Adds to `left_out` each feature without which the first fault's kind is still found.
func shrink(kind, number, left_out, result):
	var is_alike = func(fault): return fault.kind == result.faults[0].kind
	var smallest = result
	for feature in result.features:
		if not feature in smallest.features:
			continue
		var smaller = await play(kind, number, left_out + [feature])
		smaller.faults = smaller.faults.filter(is_alike)
		if smaller.faults:
			smallest = smaller
			left_out.append(feature)
	return smallest


func describe(fault):
	var figures = [fault.kind, fault.size, fault.time, fault.frame, fault.duration]
	return "%s by %.3f at %.2f s (frame %d) for %.2f s" % figures


## Frames and ticks line up six times a second at every rate. A seed that starts there plays the
## same whatever was played before it.
func _wait_for_an_even_start():
	var period = int(Runner.option("fps", "60")) / 6
	await wait_process_frames(2)
	await wait_process_frames(period - Engine.get_process_frames() % period)
