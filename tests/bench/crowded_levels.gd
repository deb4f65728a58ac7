extends "res://bench/bench.gd"
## Cost follows what is near, not the size of the level. Each case also runs at ten times its size.


func run():
	print()
	for times in [1, 10]:
		await time_tangled_outline(6000 * times, 50 * times)
		await compare_idle_cameras(1000 * times)
		await compare_zone_tower(1000 * times)
		await compare_far_tremors(1000 * times)
	await compare_opening_splits()


## The time is that of the frames in which the camera reads the outline and warns.
func time_tangled_outline(count, most):
	var points = range(count).map(func(i): return Vector2.from_angle(i * TAU / count) * 900)
	seed(count)
	points.shuffle()
	var best = INF
	for turn in 3:
		var cave = Polygon2D.new()
		cave.hide()
		cave.polygon = points
		var furnish = func(target):
			target.add_sibling(cave)
			return follow(target, "TrackingCamera2D", {bounds = cave})
		var arena = Arena.new(1, furnish)
		var started = Time.get_ticks_usec()
		root.add_child(arena)
		await wait(3)
		best = minf(best, (Time.get_ticks_usec() - started) / 1000.0)
		arena.free()
	judge("ms to warn of %d points out of order" % count, best, most)


func compare_idle_cameras(count):
	var idle = func(target, kind):
		target.add_sibling(follow(target, "TrackingCamera2D"))
		among(target, kind, count, null)
	var cases = {ours = idle.bind("TrackingCamera2D"), plain = idle.bind("Camera2D")}
	var times = await measure(cases, 1, 30, 3, 3)
	judge("%d idle cameras ÷ plain ones" % count, times.ours / times.plain, 3)


func compare_zone_tower(count):
	var zones = func(target, is_tower):
		var hero = Node3D.new()
		target.add_sibling(hero)
		for i in count:
			var zone = ShotZone3D.new()
			zone.size = Vector3.ONE * 4
			zone.position = (Vector3(0, i, 0) if is_tower else Vector3(i % 100, 0, i / 100)) * 5
			target.add_sibling(zone)
		var mover = Tween.TWEEN_PROCESS_PHYSICS
		hero.create_tween().set_process_mode(mover).tween_property(hero, "position:x", 1.0, 60.0)
		return follow(hero, "TrackingCamera3D")
	var times = await measure({tower = zones.bind(true), flat = zones.bind(false)}, 1, 100, 3, 5)
	judge("%d zones in a tower ÷ laid flat" % count, times.tower / times.flat, 1.5)


func compare_far_tremors(count):
	var tremors = func(target, how_many):
		for i in how_many:
			var source = TremorSource2D.new()
			source.continuous = true
			source.position = Vector2(5000 + i % 100 * 100, i / 100 * 100)
			target.add_sibling(source)
		return follow(target, "TrackingCamera2D")
	var times = await measure({many = tremors.bind(count), few = tremors.bind(100)}, 1, 100, 3, 5)
	judge("%d far tremors ÷ 100" % count, times.many / times.few, 2)


func compare_opening_splits():
	var small = await time_opening_split(1000)
	for count in [100_000, 1_000_000]:
		judge(
			"opening a split among %d nodes ÷ 1000" % count,
			await time_opening_split(count) / small,
			3
		)


## The slowest frame while two players part, in the best of three tries.
func time_opening_split(count):
	var level = Node2D.new()
	var players = [Node2D.new(), Node2D.new()]
	var view = MergingSplitView.new()
	for i in count / 100:
		var group = Node.new()
		for j in 100:
			group.add_child(Node.new())
		level.add_child(group)
	players.map(level.add_child)
	players.map(view.add_target)
	level.add_child(view)
	root.add_child(level)
	var slowest = [0.0, 0.0, 0.0]
	for turn in 3:
		players[1].position.x = 0
		await wait(90)
		for i in 120:
			players[1].position.x += 4
			var started = Time.get_ticks_usec()
			await wait(1)
			slowest[turn] = maxf(slowest[turn], Time.get_ticks_usec() - started)
	level.free()
	return slowest.min()
