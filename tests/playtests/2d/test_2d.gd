extends "res://playtests/playtest_case.gd"


func test_seed(number):
	await check_seed(preload("res://playtests/2d/game_2d.gd"), "2d", number)
