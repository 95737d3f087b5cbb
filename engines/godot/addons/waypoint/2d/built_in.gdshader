shader_type canvas_item;

#include "../common/parts.gdshaderinc"

varying vec3 shade;

void vertex() {
	int part = int(UV.x + 0.5);
	shade = part_colour(part, COLOR.rgb, INSTANCE_CUSTOM, TIME).rgb;
	if (is_hidden(part, INSTANCE_CUSTOM)) {
		VERTEX = vec2(0.0);
	}
}

void fragment() {
	COLOR = vec4(shade, 1.0);
}
