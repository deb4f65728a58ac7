shader_type canvas_item;

// A transparent viewport holds colours that are multiplied by their alpha already.
void fragment() {
	COLOR.rgb /= max(texture(TEXTURE, UV).a, 0.001);
}
