@tool
@icon("../icon.svg")
class_name WaypointMap
extends Resource
## A packed map: the [code].wpmap[/code] file that Waypoint exports.

## The whole file.
@export_storage var bytes := PackedByteArray()


## Where the mesh lies that was exported beside the map.
func get_roads_path() -> String:
	return resource_path.get_basename() + ".glb"


## That mesh, or null.
func find_roads() -> PackedScene:
	var path := get_roads_path()
	return load(path) as PackedScene if ResourceLoader.exists(path) else null


## The project's first map, or null.
static func find_first(folder := "res://") -> WaypointMap:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return null
	for file in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() == "wpmap":
			return load(folder.path_join(file)) as WaypointMap
	for child in DirAccess.get_directories_at(folder):
		var found: WaypointMap = null if child.begins_with(".") else find_first(folder.path_join(child))
		if found:
			return found
	return null
