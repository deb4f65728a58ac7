extends "res://playtests/game.gd"
## A 2D game: a level, a bot or two, and the camera that `set_up.gd` and `events.gd` draw for it.

const Drawn = preload("res://support/drawn.gd")
const Layout = preload("res://playtests/2d/layout.gd")
const Mind = preload("res://playtests/2d/mind.gd")
const Scenery = preload("res://playtests/2d/scenery.gd")
const SetUp = preload("res://playtests/2d/set_up.gd")
const Events = preload("res://playtests/2d/events.gd")
const Cutscenes = preload("res://playtests/2d/cutscenes.gd")

const BODIES = {
	platformer = preload("res://playtests/2d/jumper.gd"),
	top_down = preload("res://playtests/2d/walker.gd"),
	car = preload("res://playtests/2d/car.gd"),
}
const GENRES = {
	"Platformer": "platformer",
	"Metroidvania": "platformer",
	"Top-down": "top_down",
	"Twin-stick": "top_down",
	"Racer": "car",
}
## The part of the world that is on screen at first.
const VIEW = Vector2(320, 180)
## The first seeds play each of these on its defaults, from the side and from above.
const BARE = [
	["TrackingCamera2D"],
	["RoomCamera2D"],
	["LookAheadCamera2D"],
	["PoiCamera2D", "PoiMarker2D"],
	["AimCamera2D"],
	["TwoTargetCamera2D", "friend"],
	["BrowseCamera2D"],
	["RoomFraming2D", "RoomRegion2D"],
	["LookAheadLean2D"],
	["PoiLean2D", "PoiMarker2D"],
	["AimLean2D"],
	["GroupFraming2D", "friend"],
	["PeekLean2D"],
	["CustomLean2D"],
	["ShotZone2D", "TremorSource2D"],
	["CrispPixelView"],
	["MergingSplitView", "friend"],
]

var genre
var layout
var level = Node2D.new()
var scenery
var hero
var friend
var camera
var other_cameras = []
## The game's own zoom.
var zoom = 1.0
## What the judge is told of the level: outlines, and the time of a slide.
var walls = []
var rooms = []
var slide_seconds = 0.0
## Called in each tick of play, with its length.
var controls = []
## The judge does not look for the hero while this is above 0.
var looks_away = 0

var _set_up_2d
var _events_2d
var _cutscenes
var _drawn_at


func _ready():
	if preset:
		bare_features = ["RoomRegion2D", "bounds"]
	elif number < 2 * BARE.size():
		bare_features = BARE[number / 2]
	super()


func _physics_process(delta):
	super(delta)
	if hero.can_process():
		for control in controls:
			control.call(delta)


func build():
	use_stream("level")
	genre = pick(["platformer", "platformer", "platformer", "top_down", "top_down", "car"])
	var cell = VIEW * pick([Vector2.ONE, Vector2.ONE, Vector2(1.5, 1.0), Vector2(1.5, 1.4)])
	if bare_features != null:
		genre = ["platformer", "top_down"][number % 2]
		cell = VIEW
	genre = GENRES.get(preset, genre)
	layout = Layout.new(self, cell * (2.0 if genre == "car" else 1.0))
	mention([genre, layout.cell, layout.columns])
	scenery = Scenery.new(layout)
	if genre == "platformer":
		scenery.furnish_from_the_side(self)
	else:
		scenery.furnish_from_above(self)
	level.add_child(scenery)
	hero = _add_bot()
	if genre != "car" and draws("friend", 0.2):
		friend = _add_bot()
		friend.mind.leader = hero.mind
		friend.position = hero.position + Vector2(14, 0)
	_build_screen()
	_set_up_2d = SetUp.new(self)
	if camera:
		_cutscenes = Cutscenes.new(self, _set_up_2d.places)
	_events_2d = Events.new(self, _set_up_2d)
	tell_level()
	viewport.add_child(level)


func tell_level():
	var typed_walls: Array[PackedVector2Array] = []
	var typed_rooms: Array[PackedVector2Array] = []
	typed_walls.assign(walls)
	typed_rooms.assign(rooms)
	judge.set_level(typed_walls, typed_rooms, slide_seconds)


func show_to_judge(seconds, flags):
	var at = hero.get_node("Drawn").position()
	travel += at.distance_to(_drawn_at if _drawn_at != null else at)
	_drawn_at = at
	if friend:
		var beside = friend.get_node("Drawn").position()
		judge.add_companion(Vector3(beside.x, beside.y, 0))
	flags |= FollowcamJudge.AIRBORNE if hero.is_airborne() else 0
	flags |= FollowcamJudge.NO_SUBJECT if looks_away > 0 else 0
	var size = Vector2(viewport.size)
	var canvas = viewport.canvas_transform
	if viewport.get_parent() is CrispPixelView:
		# It renders a border of one pixel, which is never shown whole.
		size -= Vector2(2, 2)
		canvas.origin -= Vector2.ONE
	judge.set_own_size(size / zoom)
	judge.add_2d(seconds, canvas, size, Rect2(at - hero.SIZE / 2, hero.SIZE), hero.rotation, flags)
	if not is_traced:
		return ""
	var world = canvas.affine_inverse()
	var view = [world * (size / 2), size * world.get_scale(), rad_to_deg(world.get_rotation())]
	var state = "in the air" if hero.is_airborne() else hero.mind.whim
	for other in [camera] + other_cameras if other_cameras else []:
		state += "" if other.is_current() else ", another camera %.1v" % other.global_position
	return "view %.1v size %.1v turned %.1f, hero %.1v %s" % (view + [at, state])


func _add_bot():
	var bot = BODIES[genre].new(self)
	bot.mind = Mind.new(layout, bot.WHIMS, random.randi())
	bot.scenery = scenery
	bot.position = bot.spawn_point(pick(layout.places))
	bot.collision_layer = 0
	var shape = RectangleShape2D.new()
	shape.size = bot.SIZE
	add("CollisionShape2D", {shape = shape}, bot)
	add(Drawn.new(), {name = "Drawn"}, bot)
	level.add_child(bot)
	return bot


func _build_screen():
	viewport.world_2d = World2D.new()
	if draws("CrispPixelView", 0.04):
		add("CrispPixelView", {resolution = VIEW}, self).add_child(viewport)
		return
	if draws("large_screen", 0.4):
		zoom = pick([2.0, 3.6, 4.0])
		mention(zoom)
	viewport.size = (VIEW * zoom).round()
	viewport.snap_2d_transforms_to_pixel = draws("whole_pixels", 0.15)
	show_viewport()
