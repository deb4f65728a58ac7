extends "res://tour/pilot.gd"
## `--shots`: makes the recording that ships with the platformer.


func play() -> void:
	await open("platformer")
	var take: ShotRecording = ShotRecording.new()
	take.start(game)
	await wait(0.4)
	await run_to(112)
	await jump_to(170)
	for jump: Vector2 in [Vector2(290, 350), Vector2(424, 492)]:
		await run_to(jump.x)
		await jump_to(jump.y)
	await run_to(596)
	await wait(0.8)
	await run_to(520)
	await wait(1.0)
	take.stop()
	has_failed = has_failed or take.save("res://platformer/platformer.shots") != OK
