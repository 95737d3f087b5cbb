@tool
extends Node3D
## The one test that runs in Godot's editor: a new node finds a map, shows its lanes, and follows an
## export.


func _ready() -> void:
	if not "--test" in OS.get_cmdline_user_args():
		return
	var traffic := WaypointTraffic3D.new()
	add_child(traffic)
	var finds_a_map := traffic.is_loaded() and traffic.roads != null
	DirAccess.copy_absolute("res://town.wpmap", "user://editor.wpmap")
	traffic.map = load("user://editor.wpmap")
	var lanes := traffic.get_lane_lines("road")
	DirAccess.copy_absolute("res://tests/edited/town.wpmap", "user://editor.wpmap")
	await traffic.map_changed
	var is_good := finds_a_map and traffic._lanes.get_child_count() > 0 \
			and traffic.get_lane_lines("road") != lanes and traffic.get_time() == 0
	print("PASS: " if is_good else "FAIL: ", "the editor shows the lanes, and follows an export")
	get_tree().quit(0 if is_good else 1)
