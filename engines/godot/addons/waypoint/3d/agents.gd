@tool
extends Node3D
## Draws the agents, with one MultiMesh for each model.

const Batch := preload("../common/batch.gd")
const BuiltIn := preload("../common/built_in.gd")
const SHADER := preload("built_in.gdshader")

var batches: Array[Batch] = []


func _init(types: Array, models: Array[WaypointModel3D]) -> void:
	name = "Agents"
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	for index in types.size():
		var type: Dictionary = types[index]
		var meshes := _meshes_of(type, models)
		for model in meshes.size():
			batches.append(Batch.new(meshes[model], MultiMesh.TRANSFORM_3D, index, model, meshes.size()))
			var instance := MultiMeshInstance3D.new()
			instance.multimesh = batches[-1].multimesh
			add_child(instance)


func show_agents(traffic: WaypointSimulation3D, viewer: Vector3, seconds_ahead: float) -> void:
	for batch in batches:
		batch.show(traffic.get_instances(batch.type_index, batch.model, batch.model_count, viewer,
				seconds_ahead))


static func _meshes_of(type: Dictionary, models: Array[WaypointModel3D]) -> Array[Mesh]:
	var meshes: Array[Mesh] = []
	for model in models:
		var mesh := model.make_mesh(type) if model and model.agent_type == type.name else null
		if mesh:
			meshes.append(mesh)
	if meshes.is_empty():
		meshes.append(BuiltIn.make_mesh(type, false))
		meshes[0].surface_set_material(0, BuiltIn.make_material(type, SHADER))
	return meshes
