shader_type spatial;

#include "../common/parts.gdshaderinc"

varying vec4 shade;

vec2 turned(vec2 point, float angle) {
	return vec2(point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle));
}

void vertex() {
	int part = int(UV.x + 0.5);
	vec4 agent = INSTANCE_CUSTOM;
	shade = part_colour(part, COLOR.rgb, agent, TIME);
	if (part == PART_FRONT_WHEEL) {
		VERTEX.xz = UV2 + turned(VERTEX.xz - UV2, -agent.y);
		NORMAL.xz = turned(NORMAL.xz, -agent.y);
	} else if (part == PART_LIMB) {
		float swing = UV2.x * sin(TIME * 6.0 + agent.w * 100.0) * 0.45 * min(agent.z, 1.0);
		VERTEX.zy = vec2(0.0, UV2.y) + turned(VERTEX.zy - vec2(0.0, UV2.y), swing);
	} else if (is_hidden(part, agent)) {
		VERTEX = vec3(0.0);
	}
}

void fragment() {
	vec3 colour = OUTPUT_IS_SRGB ? shade.rgb : pow(shade.rgb, vec3(2.2));
	ALBEDO = colour * (1.0 - shade.a);
	EMISSION = colour * shade.a;
	ROUGHNESS = 0.6;
}
