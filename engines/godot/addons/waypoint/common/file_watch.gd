@tool
extends RefCounted
## Tells when a file's contents have changed.

var path: String
var _digest := ""
var _modified := 0
var _checked := 0


func _init(watched_path: String) -> void:
	path = watched_path
	has_changed()


## Since the last call. A file that is missing has not changed yet.
func has_changed() -> bool:
	if not FileAccess.file_exists(path):
		return false
	var modified := FileAccess.get_modified_time(path)
	# Times are whole seconds, so a second write in the same one shows only in the contents.
	if modified == _modified and _checked != modified:
		return false
	_modified = modified
	_checked = int(Time.get_unix_time_from_system())
	var earlier := _digest
	_digest = FileAccess.get_md5(path)
	return _digest != earlier
