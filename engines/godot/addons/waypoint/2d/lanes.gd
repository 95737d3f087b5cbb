@tool
extends Node2D
## Lanes, turns and footpaths as lines.

const Layers := preload("../common/lanes.gd")
const Meshes := preload("../common/meshes.gd")


func _init(traffic: WaypointSimulation2D) -> void:
	name = "Lanes"
	for layer in Layers.LAYERS:
		var kind: String = layer[0]
		var turns: bool = layer[1]
		var points := traffic.get_lane_lines(kind, turns)
		if not points.is_empty():
			var lines := MeshInstance2D.new()
			lines.mesh = Meshes.from_lines(points)
			lines.self_modulate = layer[2]
			add_child(lines)
