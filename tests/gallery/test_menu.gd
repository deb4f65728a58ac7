extends "res://gallery_tests/gallery_case.gd"

const MENU = "res://gallery/menu.tscn"


func variants():
	return GAMES


func test_the_keyboard_opens_a_game_and_returns(folder):
	await _open_menu()
	var columns = get_tree().current_scene.get_node("Games").columns
	for i in GAMES.find(folder) / columns:
		await press_key(KEY_DOWN)
	for i in GAMES.find(folder) % columns:
		await press_key(KEY_RIGHT)
	await press_key(KEY_ENTER)
	assert_eq(_scene(), "res://%s/%s.tscn" % [folder, folder])
	await press_key(KEY_ESCAPE)
	assert_eq(_scene(), MENU)
	assert_eq(get_viewport().gui_get_focus_owner().get_index(), GAMES.find(folder))


func test_a_gamepad_opens_a_game_and_returns():
	await _open_menu()
	await press_button(JOY_BUTTON_DPAD_RIGHT)
	await press_button(JOY_BUTTON_A)
	assert_eq(_scene(), "res://platformer/platformer.tscn")
	await press_button(JOY_BUTTON_START)
	assert_eq(_scene(), MENU)
	assert_eq(get_viewport().canvas_transform, Transform2D.IDENTITY, "the game's view is gone")


func test_the_mouse_opens_a_game(folder):
	await _open_menu()
	var button = get_tree().current_scene.get_node("Games").get_child(GAMES.find(folder))
	await click(button.get_global_rect().get_center())
	assert_eq(_scene(), "res://%s/%s.tscn" % [folder, folder])


func test_eighteen_buttons_fit_between_the_tagline_and_the_description():
	await _open_menu()
	var menu = get_tree().current_scene
	var games = menu.get_node("Games")
	while games.get_child_count() < 18:
		games.add_child(games.get_child(0).duplicate())
	await wait_physics_frames(2)
	assert_true(menu.get_rect().encloses(games.get_rect()), str(games.get_rect()))
	for label in ["Tagline", "About"]:
		assert_false(games.get_rect().intersects(menu.get_node(label).get_rect()), label)


func test_the_hint_names_the_device_in_use(folder):
	await open(folder)
	await press_button(JOY_BUTTON_BACK)
	assert_true("Start: menu" in hud_text("Hint"), hud_text("Hint"))
	await press_key(KEY_Z)
	assert_true("Esc: menu" in hud_text("Hint"), hud_text("Hint"))


func _open_menu():
	get_tree().change_scene_to_file(MENU)
	await wait_physics_frames(3)
	get_tree().current_scene.get_node("Games/Dungeon").grab_focus()


func _scene():
	return get_tree().current_scene.scene_file_path
