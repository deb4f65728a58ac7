extends "res://playtests/playtest_case.gd"


func test_seed(number):
	await check_seed(preload("res://playtests/3d/game_3d.gd"), "3d", number)
