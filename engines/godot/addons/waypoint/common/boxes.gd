@tool
extends RefCounted
## Builds a model from boxes. Each has a part, which tells the shaders how to colour and move it.

## These match parts.gdshaderinc.
enum Part {PLAIN, PAINT, BRAKE, LEFT, RIGHT, SIREN, LIMB, FRONT_WHEEL, RED, AMBER, GREEN}

## The corners of each face, clockwise from outside. Bits 0, 1 and 2 of a corner are +X, +Y and +Z.
const FACES: Array[int] = [2, 3, 7, 6, 0, 4, 5, 1, 4, 6, 7, 5, 0, 1, 3, 2, 1, 5, 7, 3, 0, 2, 6, 4]

var _tool := SurfaceTool.new()
var _scale: Vector3
var _flat: bool


## Positions are multiplied by [param scale]. A flat model is the view from above, facing +X, with
## later boxes drawn over earlier ones.
func _init(scale := Vector3.ONE, flat := false) -> void:
	_scale = scale
	_flat = flat
	_tool.begin(Mesh.PRIMITIVE_TRIANGLES)


## [param inset] draws in the top: at the sides, the back and the front. [param pivot] is what a
## part turns about: x and z for a wheel; the direction and the height for a limb.
func add(from: Vector3, to: Vector3, part: Part, colour := Color.WHITE, inset := Vector3.ZERO,
		pivot := Vector2.ZERO) -> void:
	var corners: Array[Vector3] = []
	var low := from.min(to)
	var high := from.max(to)
	for i in 8:
		var top := inset if i & 2 else Vector3.ZERO
		corners.append(Vector3(high.x - top.x if i & 1 else low.x + top.x, high.y if i & 2 else low.y,
				high.z - top.z if i & 4 else low.z + top.y))
	for face in 6:
		var at := face * 4
		add_face([corners[FACES[at]], corners[FACES[at + 1]], corners[FACES[at + 2]],
				corners[FACES[at + 3]]], part, colour, pivot)


## The same on both sides of the middle.
func add_pair(from: Vector3, to: Vector3, part: Part, colour := Color.WHITE) -> void:
	const MIRROR := Vector3(-1, 1, 1)
	add(from, to, part, colour)
	add(from * MIRROR, to * MIRROR, part, colour)


## A convex outline, drawn out along a vector.
func add_prism(outline: Array[Vector3], along: Vector3, part: Part, colour := Color.WHITE,
		pivot := Vector2.ZERO) -> void:
	var near := outline.duplicate() as Array[Vector3]
	if Plane(near[0], near[1], near[2]).normal.dot(along) > 0:
		near.reverse()
	var far: Array[Vector3] = []
	for i in near.size():
		var next := near[(i + 1) % near.size()]
		add_face([near[i], near[i] + along, next + along, next], part, colour, pivot)
		far.push_front(near[i] + along)
	add_face(near, part, colour, pivot)
	add_face(far, part, colour, pivot)


func add_face(corners: Array[Vector3], part: Part, colour: Color, pivot: Vector2) -> void:
	var normal := Plane(corners[0] * _scale, corners[1] * _scale, corners[2] * _scale).normal
	if _flat and normal.y < 0.01:
		return
	_tool.set_normal(normal)
	_tool.set_color(colour)
	_tool.set_uv(Vector2(part, 0))
	_tool.set_uv2(pivot)
	for i in range(1, corners.size() - 1):
		for corner: int in [0, i, i + 1]:
			var at := corners[corner] * _scale
			_tool.add_vertex(Vector3(at.z, -at.x, 0) if _flat else at)


func commit(material: Material = null) -> ArrayMesh:
	_tool.index()
	_tool.set_material(material)
	return _tool.commit()
