@tool
class_name WaypointMapLoader
extends ResourceFormatLoader
## Makes [code].wpmap[/code] files resources, so that the editor lists them and exports include them.

const Map := preload("map.gd")


func _get_recognized_extensions() -> PackedStringArray:
	return ["wpmap"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"WaypointMap"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == "wpmap" else ""


func _get_resource_script_class(path: String) -> String:
	return "WaypointMap" if path.get_extension().to_lower() == "wpmap" else ""


## Maps are known by their paths. The editor is slow to tell a running game of a new file's id.
func _get_resource_uid(_path: String) -> int:
	return ResourceUID.INVALID_ID


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	var map := Map.new()
	map.bytes = FileAccess.get_file_as_bytes(path)
	return map
