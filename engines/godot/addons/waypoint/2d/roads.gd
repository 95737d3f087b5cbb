@tool
extends Node2D
## The exported mesh as seen from above, with one flat mesh for each material.

const Meshes := preload("../common/meshes.gd")

## The materials, from the bottom up. Boats are drawn between the two.
const WATER: Array[String] = ["water"]
const LAND: Array[String] = ["bridge", "island", "kerb", "road", "marking", "pavement"]
const FROM_ABOVE := Transform3D(Vector3(1, 0, 0), Vector3(0, 0, 0), Vector3(0, 1, 0), Vector3.ZERO)


func _init(scene: Node3D, layers: Array[String]) -> void:
	name = "Roads"
	Meshes.drop_origin(scene)
	var tools: Dictionary[String, SurfaceTool] = {}
	var colours: Dictionary[String, Color] = {}
	for instance in Meshes.instances_in(scene):
		for surface in instance.mesh.get_surface_count():
			var layer := Meshes.surface_name(instance.mesh, surface)
			if not layer in layers:
				continue
			var paint := instance.get_active_material(surface) as BaseMaterial3D
			colours[layer] = paint.albedo_color if paint else Color.GRAY
			if not tools.has(layer):
				tools[layer] = SurfaceTool.new()
			tools[layer].append_from(instance.mesh, surface, FROM_ABOVE * Meshes.transform_within(instance, scene))
	for layer in layers:
		if tools.has(layer):
			var arrays := tools[layer].commit_to_arrays()
			arrays[Mesh.ARRAY_NORMAL] = null
			arrays[Mesh.ARRAY_TANGENT] = null
			var flat := MeshInstance2D.new()
			flat.name = layer
			flat.mesh = Meshes.from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
			flat.self_modulate = colours[layer]
			add_child(flat)
