extends "res://playtests/playtest_case.gd"
## Each 2D preset has no fault in the games of its genre.

const Game = preload("res://playtests/2d/game_2d.gd")


func variants():
	return Game.GENRES.keys()


func test_preset(title):
	await check_preset(Game, title)
