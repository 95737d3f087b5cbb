@tool
extends RefCounted
## Gathering, moving and flattening meshes.


## The transform of a node in the space of an ancestor's parent. Neither need be in the tree.
static func transform_within(node: Node, top: Node) -> Transform3D:
	var local := (node as Node3D).transform if node is Node3D else Transform3D.IDENTITY
	return local if node == top else transform_within(node.get_parent(), top) * local


## The visible meshes of a scene, its root's included.
static func instances_in(scene: Node) -> Array[MeshInstance3D]:
	var found: Array[MeshInstance3D] = []
	if scene is Node3D and not (scene as Node3D).visible:
		return found
	if scene is MeshInstance3D and (scene as MeshInstance3D).mesh:
		found.append(scene)
	for child in scene.get_children():
		found.append_array(instances_in(child))
	return found


static func bounds_of(scene: Node, placement := Transform3D.IDENTITY) -> AABB:
	var bounds := AABB()
	for instance in instances_in(scene):
		var part := placement * transform_within(instance, scene) * instance.mesh.get_aabb()
		bounds = part if bounds == AABB() else bounds.merge(part)
	return bounds


## Takes an export's origin out of its scene. The map has none, and the traffic node places both.
static func drop_origin(scene: Node3D) -> void:
	var level := scene if scene.has_node("tiles") else scene.get_node_or_null("level") as Node3D
	if level:
		level.position = Vector3.ZERO


## Gives a scene the materials of the same names from an earlier one, which an import may have changed.
static func inherit_materials(scene: Node, earlier: Node) -> void:
	var materials: Dictionary[String, Material] = {}
	for instance in instances_in(earlier):
		for surface in instance.mesh.get_surface_count():
			materials[surface_name(instance.mesh, surface)] = instance.get_active_material(surface)
	for instance in instances_in(scene):
		for surface in instance.mesh.get_surface_count():
			var inherited: Material = materials.get(surface_name(instance.mesh, surface))
			if inherited:
				instance.set_surface_override_material(surface, inherited)


## A glTF surface has the name of its material, and keeps it if an import changes the material.
static func surface_name(mesh: Mesh, surface: int) -> String:
	return (mesh as ArrayMesh).surface_get_name(surface) if mesh is ArrayMesh else ""


## One mesh for a whole scene, with a surface for each material.
static func merge(scene: Node, placement: Transform3D) -> ArrayMesh:
	var tools: Dictionary[Material, SurfaceTool] = {}
	var plain := StandardMaterial3D.new()
	for instance in instances_in(scene):
		var place := placement * transform_within(instance, scene)
		for surface in instance.mesh.get_surface_count():
			var material := instance.get_active_material(surface)
			material = material if material else plain
			if not tools.has(material):
				tools[material] = SurfaceTool.new()
			tools[material].append_from(_indexed(instance.mesh, surface), 0, place)
	var merged := ArrayMesh.new()
	for material in tools:
		tools[material].set_material(material)
		tools[material].commit(merged)
	return merged


## Surfaces with and without indices cannot be appended to each other.
static func _indexed(mesh: Mesh, surface: int) -> ArrayMesh:
	var arrays := mesh.surface_get_arrays(surface)
	arrays[Mesh.ARRAY_BONES] = null
	arrays[Mesh.ARRAY_WEIGHTS] = null
	if arrays[Mesh.ARRAY_INDEX] == null:
		var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		arrays[Mesh.ARRAY_INDEX] = PackedInt32Array(range(vertices.size()))
	return from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)


static func from_arrays(primitive: Mesh.PrimitiveType, arrays: Array) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(primitive, arrays)
	return mesh


## [param points] is a packed array of 2D or 3D vectors.
static func from_lines(points: Variant) -> ArrayMesh:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	return from_arrays(Mesh.PRIMITIVE_LINES, arrays)
