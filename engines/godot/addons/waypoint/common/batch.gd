@tool
extends RefCounted
## The agents of one type that have one model, as a MultiMesh.

## The number of instances changes in steps of this, since each change allocates.
const GROWTH := 64

var type_index: int
var model: int
var model_count: int
var multimesh := MultiMesh.new()
var _stride: int


func _init(mesh: Mesh, format: MultiMesh.TransformFormat, type: int, index: int, count: int) -> void:
	type_index = type
	model = index
	model_count = count
	multimesh.transform_format = format
	multimesh.use_colors = true
	multimesh.use_custom_data = true
	multimesh.mesh = mesh
	# The engine would otherwise measure every instance in every frame.
	multimesh.custom_aabb = AABB(-Vector3.ONE * 1e6, Vector3.ONE * 2e6)
	_stride = 20 if format == MultiMesh.TRANSFORM_3D else 16


## Takes what [code]get_instances()[/code] gave.
func show(instances: PackedFloat32Array) -> void:
	@warning_ignore("integer_division")
	var count := instances.size() / _stride
	if count > multimesh.instance_count or count < multimesh.instance_count - 4 * GROWTH:
		multimesh.instance_count = count + GROWTH
	multimesh.visible_instance_count = count
	if count > 0:
		instances.resize(multimesh.instance_count * _stride)
		multimesh.buffer = instances
