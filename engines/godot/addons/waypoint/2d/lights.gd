@tool
extends MultiMeshInstance2D
## Traffic lights, as a coloured bar across each stop line.

const Lamps := preload("../common/lamps.gd")
const SHADER := preload("lights.gdshader")

var lamps: Lamps


func _init(lights: Array) -> void:
	name = "Lights"
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	var shader_material := ShaderMaterial.new()
	shader_material.shader = SHADER
	material = shader_material
	lamps = Lamps.new(QuadMesh.new(), MultiMesh.TRANSFORM_2D, PackedInt32Array(range(lights.size())))
	multimesh = lamps.multimesh
	for i in lights.size():
		var light: Dictionary = lights[i]
		var line: Transform2D = light.transform
		var width: float = light.width
		var depth := 0.25 if light.kind == "footpath" else 0.6
		multimesh.set_instance_transform_2d(i, line.scaled_local(Vector2(depth, width * 0.9)))
