// The colours of the built-in models. UV.x holds a part of boxes.gd, and INSTANCE_CUSTOM an
// agent's cues, steering angle, speed and random number.

uniform vec3 paint = vec3(1.0);
uniform bool varied = false;

const int PART_PAINT = 1;
const int PART_BRAKE = 2;
const int PART_LEFT = 3;
const int PART_RIGHT = 4;
const int PART_SIREN = 5;
const int PART_LIMB = 6;
const int PART_FRONT_WHEEL = 7;
const int PART_RED = 8;

const int CUE_BRAKE = 1;
const int CUE_LEFT = 2;
const int CUE_RIGHT = 4;
const int CUE_SIREN = 16;

const vec3 PAINTS[10] = {
	vec3(0.9, 0.9, 0.88), vec3(0.16, 0.17, 0.19), vec3(0.6, 0.63, 0.66), vec3(0.1, 0.36, 0.66),
	vec3(0.62, 0.12, 0.12), vec3(0.16, 0.42, 0.3), vec3(0.9, 0.72, 0.2), vec3(0.36, 0.62, 0.8),
	vec3(0.78, 0.72, 0.6), vec3(0.12, 0.18, 0.38)
};
const vec3 SIGNAL_COLOURS[3] = {vec3(1.0, 0.1, 0.06), vec3(1.0, 0.7, 0.05), vec3(0.1, 1.0, 0.45)};

bool is_on(vec4 agent, int cue) {
	return (int(agent.x + 0.5) & cue) != 0;
}

vec4 lamp(vec3 colour, bool lit) {
	return lit ? vec4(colour, 1.0) : vec4(colour * 0.36, 0.0);
}

// In sRGB, with an alpha of 1 for a lamp that is lit.
vec4 part_colour(int part, vec3 plain, vec4 agent, float time) {
	bool blink = fract(time * 1.5 + agent.w * 7.0) < 0.55;
	if (part == PART_PAINT) {
		return vec4(varied ? PAINTS[min(int(agent.w * 10.0), 9)] : paint, 0.0);
	}
	if (part == PART_BRAKE) {
		return lamp(SIGNAL_COLOURS[0], is_on(agent, CUE_BRAKE));
	}
	if (part == PART_LEFT || part == PART_RIGHT) {
		return lamp(SIGNAL_COLOURS[1], blink && is_on(agent, part == PART_LEFT ? CUE_LEFT : CUE_RIGHT));
	}
	if (part == PART_SIREN) {
		return lamp(fract(time * 3.0) < 0.5 ? vec3(0.15, 0.35, 1.0) : SIGNAL_COLOURS[0], true);
	}
	// A traffic light has its colour in place of an agent's cues.
	if (part >= PART_RED) {
		int index = part - PART_RED;
		return int(agent.x + 0.5) == index ? vec4(SIGNAL_COLOURS[index], 1.0) : vec4(SIGNAL_COLOURS[index] * 0.12, 0.0);
	}
	return vec4(plain, 0.0);
}

bool is_hidden(int part, vec4 agent) {
	return part == PART_SIREN && !is_on(agent, CUE_SIREN);
}
