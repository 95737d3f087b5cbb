@tool
extends Node3D
## Lanes, turns and footpaths as lines just above the road.

const Layers := preload("../common/lanes.gd")
const Meshes := preload("../common/meshes.gd")


func _init(traffic: WaypointSimulation3D) -> void:
	name = "Lanes"
	position.y = 0.2
	for layer in Layers.LAYERS:
		var kind: String = layer[0]
		var turns: bool = layer[1]
		var points := traffic.get_lane_lines(kind, turns)
		if points.is_empty():
			continue
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.albedo_color = layer[2]
		var lines := MeshInstance3D.new()
		lines.mesh = Meshes.from_lines(points)
		lines.material_override = material
		lines.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(lines)
