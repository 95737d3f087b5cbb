shader_type canvas_item;

#include "../common/parts.gdshaderinc"

void vertex() {
	COLOR = vec4(SIGNAL_COLOURS[int(INSTANCE_CUSTOM.x + 0.5)], 1.0);
}
