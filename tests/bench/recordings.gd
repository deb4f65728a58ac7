extends "res://bench/bench.gd"
## What recording costs, and the size and the review of a minute's play.

const Hero = preload("res://bench/circler.gd")


func run():
	print()
	for kind in ["LookAheadCamera2D", "OrbitingCamera3D"]:
		await compare_cost(kind)
		await review_a_minute(kind)


func build(kind, cameras):
	var level = Node3D.new() if kind.ends_with("3D") else Node2D.new()
	var hero = ClassDB.instantiate(level.get_class())
	hero.set_script(Hero)
	level.add_child(hero, true)
	for i in cameras:
		level.add_child(follow(hero, kind), true)
	for node in level.get_children():
		node.owner = level
	return level


func compare_cost(kind):
	var times = {}
	for turn in ROUNDS:
		for row in [["one", 1, false], ["two", 2, false], ["recorded", 1, true]]:
			var level = build(kind, row[1])
			var take = ShotRecording.new()
			root.add_child(level)
			if row[2]:
				take.start(level)
			for lap in 10:
				var started = Time.get_ticks_usec()
				await wait(100)
				times[row[0]] = minf(
					times.get(row[0], INF), (Time.get_ticks_usec() - started) / 100.0
				)
			take.stop()
			level.free()
	var added = [times.recorded - times.one, times.two - times.one]
	judge("recording a %s, %.2f µs ÷ %.2f" % ([kind] + added), added[0] / added[1], 1)


func review_a_minute(kind):
	var level = build(kind, 1)
	var scene = PackedScene.new()
	scene.pack(level)
	var take = ShotRecording.new()
	root.add_child(level)
	take.start(level)
	for frame in 3600:
		level.get_child(1).set("orbit_vector", Vector2(sin(frame * 0.02), 0))
		await wait(1)
	take.stop()
	level.free()
	take.save("user://bench.shots")
	judge("kB for a minute of " + kind, FileAccess.get_size("user://bench.shots") / 1000.0, 250)
	DirAccess.remove_absolute("user://bench.shots")
	var best = INF
	for turn in 3:
		var started = Time.get_ticks_usec()
		var result = await take.review(scene)
		if result.views.size() >= 3599:
			best = minf(best, (Time.get_ticks_usec() - started) / 1e6)
	judge("seconds to review it", best, 2)
