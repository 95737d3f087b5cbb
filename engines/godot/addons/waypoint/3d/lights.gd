@tool
extends Node3D
## Traffic lights: a head above each lane, on a mast that stands at the kerb and has a low head too.

const Boxes := preload("../common/boxes.gd")
const Lamps := preload("../common/lamps.gd")
const SHADER := preload("built_in.gdshader")

## Metres.
const ARM_HEIGHT := 5.8
const LOW_HEAD := 2.7
const WALK_HEAD := 2.3
const KERB_CLEARANCE := 0.45
const METAL := Color(0.24, 0.26, 0.28)

var lamps: Lamps
var _heads: Array[Transform3D] = []
var _head_lights := PackedInt32Array()
var _bars: Array[Transform3D] = []


func _init(lights: Array, drive_on_left: bool) -> void:
	name = "Lights"
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	var by_waypoint: Dictionary[int, Array] = {}
	for light: Dictionary in lights:
		var neighbours: Array = by_waypoint.get_or_add(light.waypoint, [])
		neighbours.append(light)
	for index in lights.size():
		var light: Dictionary = lights[index]
		var kerb_side := 1.0 if drive_on_left else -1.0
		if light.kind == "footpath":
			_add_walk_light(index, light, kerb_side)
		else:
			_add_lane_light(index, light, kerb_side, by_waypoint[light.waypoint])
	var material := ShaderMaterial.new()
	material.shader = SHADER
	lamps = Lamps.new(_make_head(material), MultiMesh.TRANSFORM_3D, _head_lights)
	_add_instances(lamps.multimesh, _heads)
	var bar := Boxes.new()
	bar.add(-Vector3.ONE / 2, Vector3.ONE / 2, Boxes.Part.PLAIN, METAL)
	var bars := MultiMesh.new()
	bars.transform_format = MultiMesh.TRANSFORM_3D
	bars.mesh = bar.commit(material)
	bars.instance_count = _bars.size()
	_add_instances(bars, _bars)


func _add_lane_light(index: int, light: Dictionary, kerb_side: float, neighbours: Array) -> void:
	var line: Transform3D = light.transform
	var width: float = light.width
	var reach := kerb_side * width / 2
	if not _has_lane_at(line * Vector3(kerb_side * width, 0, 0), line, neighbours):
		reach += kerb_side * KERB_CLEARANCE
		_add_bar(line, Vector3(reach, 0, 0), Vector3(reach, ARM_HEIGHT, 0))
		_add_head(index, line.translated_local(Vector3(reach, LOW_HEAD, -0.2)))
	var has_inner_lane := _has_lane_at(line * Vector3(-kerb_side * width, 0, 0), line, neighbours)
	var inner_end := -kerb_side * width / 2 if has_inner_lane else 0.0
	_add_bar(line, Vector3(reach, ARM_HEIGHT, 0), Vector3(inner_end, ARM_HEIGHT, 0))
	_add_head(index, line.translated_local(Vector3(0, ARM_HEIGHT - 0.2, -0.2)))


func _add_walk_light(index: int, light: Dictionary, side: float) -> void:
	var kerb: Transform3D = light.transform
	var width: float = light.width
	var foot := Vector3(side * (width / 2 + 0.1), 0, -KERB_CLEARANCE)
	_add_bar(kerb, foot, foot + Vector3.UP * WALK_HEAD)
	# It faces across the road, at those who wait on the other side.
	var head := kerb.translated_local(foot + Vector3(0, WALK_HEAD, 0.12))
	_add_head(index, head.rotated_local(Vector3.UP, PI).scaled_local(Vector3.ONE * 0.5))


static func _has_lane_at(place: Vector3, line: Transform3D, lights: Array) -> bool:
	for light: Dictionary in lights:
		var other: Transform3D = light.transform
		var offset := (other.origin - place) * line.basis
		if light.kind != "footpath" and other.basis.z.dot(line.basis.z) > 0.9 \
				and absf(offset.x) < 1.0 and absf(offset.z) < 3.0:
			return true
	return false


func _add_head(light: int, place: Transform3D) -> void:
	_heads.append(place)
	_head_lights.append(light)


func _add_bar(frame: Transform3D, from: Vector3, to: Vector3) -> void:
	var size := (to - from).abs() + Vector3.ONE * 0.12
	_bars.append(frame.translated_local((from + to) / 2).scaled_local(size))


func _add_instances(multimesh: MultiMesh, places: Array[Transform3D]) -> void:
	for i in places.size():
		multimesh.set_instance_transform(i, places[i])
	var instance := MultiMeshInstance3D.new()
	instance.multimesh = multimesh
	add_child(instance)


## Its lamps face -Z, against the traffic.
static func _make_head(material: Material) -> Mesh:
	var boxes := Boxes.new()
	boxes.add(Vector3(-0.22, -0.6, -0.12), Vector3(0.22, 0.6, 0.12), Boxes.Part.PLAIN, METAL.darkened(0.6))
	for colour in 3:
		var outline: Array[Vector3] = []
		for i in 10:
			var rim := Vector2.from_angle(TAU * i / 10) * 0.165
			outline.append(Vector3(rim.x, rim.y + 0.38 * (1 - colour), -0.12))
		boxes.add_prism(outline, Vector3(0, 0, -0.06), (Boxes.Part.RED + colour) as Boxes.Part)
	return boxes.commit(material)
