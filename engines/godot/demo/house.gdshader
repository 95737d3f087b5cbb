// Walls with a row of windows on each floor.
shader_type spatial;

varying vec2 wall;

void vertex() {
	float height = (MODEL_MATRIX * vec4(VERTEX, 1.0)).y;
	wall = abs(NORMAL.y) > 0.5 ? vec2(0.0) : vec2((VERTEX.x + VERTEX.z) * 4.0, height / 3.2);
}

void fragment() {
	vec2 within = abs(fract(wall) - 0.5);
	vec2 blur = fwidth(wall);
	vec2 glass = 1.0 - smoothstep(0.24 - blur, 0.241 + blur, within);
	vec3 colour = mix(COLOR.rgb, vec3(0.2, 0.27, 0.34), glass.x * glass.y);
	ALBEDO = OUTPUT_IS_SRGB ? colour : pow(colour, vec3(2.2));
}
