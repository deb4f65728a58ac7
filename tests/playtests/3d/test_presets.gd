extends "res://playtests/playtest_case.gd"
## Each 3D preset that follows a hero has no fault in the games of its genre.


func variants():
	return ["Third person", "Over the shoulder", "Lock-on", "First person", "Car", "Isometric"]


func test_preset(title):
	await check_preset(preload("res://playtests/3d/game_3d.gd"), title)
