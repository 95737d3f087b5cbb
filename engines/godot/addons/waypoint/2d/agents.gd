@tool
extends Node2D
## Draws either the boats or the other agents, with one MultiMesh for each model.

const Batch := preload("../common/batch.gd")
const BuiltIn := preload("../common/built_in.gd")
const SHADER := preload("built_in.gdshader")

var batches: Array[Batch] = []


func _init(types: Array, models: Array[WaypointModel2D], boats: bool) -> void:
	name = "Agents"
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	for index in types.size():
		var type: Dictionary = types[index]
		if (type.kind == "waterway") != boats:
			continue
		var chosen := models.filter(func(model: WaypointModel2D) -> bool:
				return model and model.agent_type == type.name and model.find_texture())
		for i in chosen.size():
			var model: WaypointModel2D = chosen[i]
			_add_batch(model.make_mesh(type), index, i, chosen.size()).texture = model.find_texture()
		if chosen.is_empty():
			var built_in := _add_batch(BuiltIn.make_mesh(type, true), index, 0, 1)
			built_in.material = BuiltIn.make_material(type, SHADER)


func show_agents(traffic: WaypointSimulation2D, seconds_ahead: float) -> void:
	for batch in batches:
		batch.show(traffic.get_instances(batch.type_index, batch.model, batch.model_count,
				Vector2.ZERO, seconds_ahead))


func _add_batch(mesh: Mesh, index: int, model: int, count: int) -> MultiMeshInstance2D:
	batches.append(Batch.new(mesh, MultiMesh.TRANSFORM_2D, index, model, count))
	var instance := MultiMeshInstance2D.new()
	instance.multimesh = batches[-1].multimesh
	add_child(instance)
	return instance
