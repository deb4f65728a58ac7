extends "res://support/stage.gd"


func test_a_player_holds_still_in_a_pane(variant):
	var friend = add_mover(Vector2(900, 0))
	add("MergingSplitView", {targets = [player, friend]})
	for moves_per_frame in [false, true] if variant == "plain" else [false]:
		for mover in [player, friend]:
			mover.moves_per_frame = moves_per_frame
			mover.velocity = Vector2(83, 31)
		await wait_physics_frames(6)
		for i in 20:
			await wait_process_frames(1)
			assert_almost_eq(on_screen(player), Vector2(32, 64), 0.01)
