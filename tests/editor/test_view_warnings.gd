@tool
extends "res://support/edited_scene.gd"


func test_a_crisp_view_asks_for_a_resolution_and_a_viewport():
	var crisp = await open("CrispPixelView")
	assert_eq(await warning_of(crisp), "")
	crisp.resolution = Vector2i.ZERO
	assert_true("resolution" in await warning_of(crisp))
	crisp.resolution = Vector2i(64, 64)
	crisp.get_child(0).free()
	var warning = await warning_of(crisp)
	assert_true("SubViewport" in warning and not "resolution" in warning, warning)


func test_a_split_view_asks_for_targets():
	var split = await open("MergingSplitView")
	assert_eq(await warning_of(split), "")
	split.targets = []

	split.cameras = []
	assert_true("Assign the players" in await warning_of(split))
