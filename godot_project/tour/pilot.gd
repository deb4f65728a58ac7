extends Node
## Plays the games through their input actions, and reads what is drawn.

## A hero who has not arrived after this many ticks is stuck.
const PATIENCE: int = 900

var has_failed: bool = false
var game: Node
## Null in a 3D game.
var hero: CharacterBody2D


func _exit_tree() -> void:
	let_go()


## Resumes before the first frame of the game is drawn.
func open(folder: String) -> void:
	let_go()
	get_tree().change_scene_to_file("res://%s/%s.tscn" % [folder, folder])
	game = await get_tree().root.child_entered_tree
	await game.ready
	hero = game.find_child("Hero")


func wait(seconds: float) -> void:
	for tick: int in roundi(seconds * Engine.physics_ticks_per_second):
		await get_tree().physics_frame


func tap(action: String) -> void:
	for is_pressed: bool in [true, false]:
		var event: InputEventAction = InputEventAction.new()
		event.action = action
		event.pressed = is_pressed
		Input.parse_input_event(event)
	Input.flush_buffered_events()


## Holds the four actions of `controls`, such as "move" or "aim", as a stick would.
func tilt(controls: String, toward: Vector2) -> void:
	var sides: Dictionary = {
		"left": -toward.x, "right": toward.x, "up": -toward.y, "down": toward.y
	}
	for side: String in sides:
		if sides[side] > 0.0:
			Input.action_press("%s_%s" % [controls, side], sides[side])
		else:
			Input.action_release("%s_%s" % [controls, side])


func hold(controls: String, toward: Vector2, seconds: float) -> void:
	tilt(controls, toward)
	await wait(seconds)
	tilt(controls, Vector2.ZERO)


func let_go() -> void:
	for action: StringName in InputMap.get_actions():
		Input.action_release(action)


## For a hero seen from above.
func walk_to(place: Vector2, walker: CharacterBody2D = hero) -> void:
	var controls: String = walker.get("controls")
	await _until(
		func() -> bool:
			tilt(controls, walker.position.direction_to(place))
			return walker.position.distance_to(place) < 1.0
	)
	tilt(controls, Vector2.ZERO)


## For a hero seen from the side. Ends on the ground.
func run_to(x: float) -> void:
	await _until(func() -> bool: return _steer_to(x) and hero.is_on_floor())
	tilt("move", Vector2.ZERO)


func jump_to(x: float, jumps: int = 1) -> void:
	for jump: int in jumps:
		Input.action_press("jump")
		await wait(0.05)
		await _until(
			func() -> bool:
				_steer_to(x)
				return hero.velocity.y >= 0.0
		)
		Input.action_release("jump")
	await run_to(x)


## Ends at the top, with the pedal still down.
func drive_up_the_ramp() -> void:
	var car: RigidBody3D = game.get_node("Car")
	tilt("move", Vector2.UP)
	await _until(func() -> bool: return car.position.y > 3.0)


## The part of the world that was last drawn.
func view() -> Rect2:
	var viewport: Viewport = hero.get_viewport() if is_instance_valid(hero) else get_viewport()
	var border: float = 1.0 if viewport.get_parent() is CrispPixelView else 0.0
	return viewport.canvas_transform.affine_inverse() * viewport.get_visible_rect().grow(-border)


## From the hero to the middle of the view.
func lean() -> Vector2:
	return view().get_center() - hero.position


func _steer_to(x: float) -> bool:
	var gap: float = x - hero.position.x
	var has_arrived: bool = absf(gap) < 4.0
	tilt("move", Vector2(0.0 if has_arrived else signf(gap), 0.0))
	return has_arrived


func _until(is_done: Callable) -> void:
	for tick: int in PATIENCE:
		if is_done.call():
			return
		await get_tree().physics_frame
	has_failed = true
	push_error("The player is stuck in %s." % game.name)
