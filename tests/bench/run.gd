extends SceneTree
## `cargo xtask bench`. `-- --part=NAME` runs only one.

const Runner = preload("res://runner/runner.gd")

const PARTS = ["cameras_2d", "cameras_3d", "large_levels", "crowded_levels", "recordings"]


func _initialize():
	OS.low_processor_usage_mode_sleep_usec = 0
	await process_frame
	print("%s, Godot %s" % [OS.get_processor_name(), Engine.get_version_info().string])
	var misses = 0
	for part in PARTS.filter(func(each): return Runner.option("part", each) == each):
		var bench = load("res://bench/%s.gd" % part).new()
		await bench.run()
		misses += bench.misses
	print("\n%d targets missed" % misses)
	quit(mini(misses, 1))
