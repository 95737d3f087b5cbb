@tool
extends RefCounted
## The simple models for types that have none of their own. Each is drawn in a box of 1 m, facing +Z,
## and stretched to its type's size.

const Boxes := preload("boxes.gd")
const Part := Boxes.Part

const GLASS := Color(0.1, 0.14, 0.2)
const TYRE := Color(0.08, 0.08, 0.09)
const HEADLAMP := Color(1.0, 0.97, 0.85)
const SKIN := Color(0.8, 0.6, 0.46)
const TROUSERS := Color(0.16, 0.19, 0.28)
## Metres. A vehicle longer than this is drawn as a bus.
const LONGEST_CAR := 6.5


## [param type] is an entry of [code]get_agent_types()[/code].
static func make_mesh(type: Dictionary, flat: bool) -> ArrayMesh:
	var size: Vector3 = type.size
	var boxes := Boxes.new(size, flat)
	if type.kind == "footpath":
		_add_person(boxes, size)
	elif type.kind == "waterway":
		_add_boat(boxes)
	elif size.z > LONGEST_CAR:
		_add_bus(boxes, size)
	else:
		_add_car(boxes, size)
	return boxes.commit()


## Cars and people come in many colours, and other types in the one that the designer gave them.
static func make_material(type: Dictionary, shader: Shader) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	var code: int = type.colour
	var colour := Color.hex(code)
	material.shader = shader
	material.set_shader_parameter("paint", Vector3(colour.r, colour.g, colour.b))
	material.set_shader_parameter("varied", type.name == "car" or type.name == "pedestrian")
	return material


static func _add_wheels(boxes: Boxes, size: Vector3, radius: float, axle: float) -> void:
	for z: float in [-axle, axle]:
		for side: float in [-1.0, 1.0]:
			var outline: Array[Vector3] = []
			for i in 10:
				var rim := Vector2.from_angle(TAU * i / 10) * radius
				outline.append(Vector3(side * 0.38, (radius + rim.y) / size.y, z + rim.x / size.z))
			boxes.add_prism(outline, Vector3(side * 0.125, 0, 0),
					Part.FRONT_WHEEL if z > 0 else Part.PLAIN, TYRE,
					Vector2(side * 0.44 * size.x, z * size.z))


static func _add_lamps(boxes: Boxes, low: float, high: float, depth: float) -> void:
	boxes.add_pair(Vector3(0.2, low, 0.5 - depth), Vector3(0.38, high, 0.5), Part.PLAIN, HEADLAMP)
	boxes.add_pair(Vector3(0.16, low, -0.5), Vector3(0.38, high, depth - 0.5), Part.BRAKE)
	for end: float in [-1.0, 1.0]:
		var inner := end * (0.5 - depth)
		boxes.add(Vector3(0.38, low, inner), Vector3(0.5, high, end * 0.5), Part.LEFT)
		boxes.add(Vector3(-0.38, low, inner), Vector3(-0.5, high, end * 0.5), Part.RIGHT)


static func _add_car(boxes: Boxes, size: Vector3) -> void:
	_add_wheels(boxes, size, size.y * 0.22, 0.3)
	boxes.add(Vector3(-0.47, 0.14, -0.5), Vector3(0.47, 0.27, 0.5), Part.PLAIN, TYRE.lightened(0.08))
	boxes.add(Vector3(-0.49, 0.24, -0.495), Vector3(0.49, 0.6, 0.495), Part.PAINT, Color.WHITE,
			Vector3(0.02, 0.008, 0.025))
	boxes.add(Vector3(-0.46, 0.6, -0.38), Vector3(0.46, 0.95, 0.24), Part.PLAIN, GLASS,
			Vector3(0.08, 0.1, 0.16))
	boxes.add(Vector3(-0.39, 0.95, -0.285), Vector3(0.39, 0.99, 0.085), Part.PAINT, Color.WHITE,
			Vector3(0.03, 0.015, 0.015))
	_add_lamps(boxes, 0.44, 0.54, 0.04)
	boxes.add(Vector3(-0.3, 0.99, -0.1), Vector3(0.3, 1.08, -0.02), Part.SIREN)


static func _add_bus(boxes: Boxes, size: Vector3) -> void:
	_add_wheels(boxes, size, size.y * 0.16, 0.3)
	boxes.add(Vector3(-0.49, 0.1, -0.497), Vector3(0.49, 0.48, 0.497), Part.PAINT)
	boxes.add(Vector3(-0.48, 0.48, -0.495), Vector3(0.48, 0.84, 0.495), Part.PLAIN, GLASS)
	for i in 7:
		var z := -0.496 + i * 0.14
		boxes.add(Vector3(-0.485, 0.48, z), Vector3(0.485, 0.84, z + 0.012), Part.PAINT)
	boxes.add(Vector3(-0.49, 0.84, -0.497), Vector3(0.49, 0.97, 0.497), Part.PAINT, Color.WHITE,
			Vector3(0.04, 0.005, 0.01))
	_add_lamps(boxes, 0.26, 0.33, 0.02)
	boxes.add(Vector3(-0.3, 0.97, 0.38), Vector3(0.3, 1.03, 0.42), Part.SIREN)


static func _add_person(boxes: Boxes, size: Vector3) -> void:
	for side: float in [-1.0, 1.0]:
		boxes.add(Vector3(side * 0.03, 0, -0.15), Vector3(side * 0.32, 0.5, 0.15), Part.LIMB, TROUSERS,
				Vector3.ZERO, Vector2(side, size.y * 0.5))
		boxes.add(Vector3(side * 0.36, 0.46, -0.1), Vector3(side * 0.52, 0.81, 0.1), Part.LIMB, SKIN,
				Vector3.ZERO, Vector2(-side, size.y * 0.8))
	boxes.add(Vector3(-0.37, 0.48, -0.21), Vector3(0.37, 0.84, 0.21), Part.PAINT)
	boxes.add(Vector3(-0.18, 0.85, -0.18), Vector3(0.18, 0.97, 0.22), Part.PLAIN, SKIN)
	boxes.add(Vector3(-0.2, 0.94, -0.22), Vector3(0.2, 1, 0.18), Part.PLAIN, Color(0.2, 0.13, 0.08))


static func _add_boat(boxes: Boxes) -> void:
	boxes.add_prism([Vector3(-0.44, -0.1, -0.5), Vector3(0.44, -0.1, -0.5), Vector3(0.5, -0.1, 0.15),
			Vector3(0, -0.1, 0.5), Vector3(-0.5, -0.1, 0.15)], Vector3(0, 0.48, 0), Part.PAINT)
	boxes.add(Vector3(-0.33, 0.38, -0.3), Vector3(0.33, 0.6, 0.12), Part.PLAIN, Color.WHITE_SMOKE)
	boxes.add(Vector3(-0.32, 0.6, -0.29), Vector3(0.32, 0.9, 0.11), Part.PLAIN, GLASS,
			Vector3(0.03, 0.01, 0.06))
	boxes.add(Vector3(-0.33, 0.9, -0.31), Vector3(0.33, 0.97, 0.07), Part.PLAIN, Color.WHITE_SMOKE)
