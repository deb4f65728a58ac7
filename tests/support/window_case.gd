extends "res://support/stage.gd"
## Reads the window's pixels. Each square has a level of red that nothing else has.

const SIDE = 8

var window


func before_each():
	window = get_tree().root
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	window.snap_2d_transforms_to_pixel = false
	window.canvas_transform = Transform2D.IDENTITY


func after_each():
	window.canvas_transform = Transform2D.IDENTITY


## With a `base`, the window stretches that size in the `canvas_items` mode.
func resize(size, base = Vector2i.ZERO):
	window.content_scale_mode = (
		Window.CONTENT_SCALE_MODE_CANVAS_ITEMS if base else Window.CONTENT_SCALE_MODE_DISABLED
	)
	window.content_scale_size = base
	window.size = size
	await wait_process_frames(3)
	await wait_physics_frames(1)


func add_square(red, parent, position = Vector2.ZERO):
	var image = Image.create(SIDE, SIDE, false, Image.FORMAT_RGB8)
	image.fill(Color8(red, 0, 0))
	var texture = ImageTexture.create_from_image(image)
	return add("Sprite2D", {texture = texture, position = position}, parent)


## Ground on which no two neighbouring pixels are alike. It has no red.
func add_ground(rect, parent):
	var image = Image.create(16, 16, false, Image.FORMAT_RGB8)
	for i in 256:
		image.set_pixel(i % 16, i / 16, Color8(0, 60 + i % 16 * 12, 60 + i / 16 * 12))
	var properties = {
		texture = ImageTexture.create_from_image(image),
		texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED,
		region_enabled = true,
		region_rect = rect,
		position = rect.position,
		centered = false,
		z_index = -1,
	}
	return add("Sprite2D", properties, parent)


func photograph():
	await RenderingServer.frame_post_draw
	return window.get_texture().get_image()


func reds(image):
	var copy = image.duplicate()
	copy.convert(Image.FORMAT_R8)
	return copy.get_data()


## From the first pixel of that red to the last, or null.
func box_of(red, image):
	var data = reds(image)
	var width = image.get_width()
	var first = data.find(red)
	var last = data.rfind(red)
	if first < 0:
		return null
	var corner = Vector2(first % width, first / width)
	return Rect2(corner, Vector2(last % width, last / width) + Vector2.ONE - corner)


func frames_in(seconds):
	return roundi(seconds / get_process_delta_time())
