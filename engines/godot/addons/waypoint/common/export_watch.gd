@tool
extends Timer
## Reads the map and the mesh again whenever Waypoint has exported them. The game does so itself,
## since Godot's editor imports files only while it has the focus.

## The map's bytes are the new ones.
signal map_exported
## The receiver owns the scene.
signal roads_exported(scene: Node3D)

const FileWatch := preload("file_watch.gd")
const COLLISION_SUFFIX := "-colonly"

var _map: WaypointMap
var _map_file: FileWatch
var _roads_file: FileWatch


func _init() -> void:
	wait_time = 0.25
	ignore_time_scale = true
	process_mode = Node.PROCESS_MODE_ALWAYS
	timeout.connect(_look)


func _ready() -> void:
	# An exported game's files are in its pack, and never change.
	if OS.has_feature("editor"):
		start()


func watch(map: WaypointMap, with_roads: bool) -> void:
	_map = map
	var is_file := OS.has_feature("editor") and map != null and not map.is_built_in()
	_map_file = FileWatch.new(map.resource_path) if is_file else null
	_roads_file = FileWatch.new(map.get_roads_path()) if is_file and with_roads else null


func _look() -> void:
	if _roads_file and _roads_file.has_changed():
		var scene := _read_roads(_roads_file.path)
		if scene:
			roads_exported.emit(scene)
	if _map_file and _map_file.has_changed():
		_map.bytes = FileAccess.get_file_as_bytes(_map_file.path)
		map_exported.emit()


## As the editor's importer would, which a running game does not have.
static func _read_roads(path: String) -> Node3D:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if document.append_from_buffer(FileAccess.get_file_as_bytes(path), "", state) != OK:
		return null
	var scene := document.generate_scene(state) as Node3D
	for node in scene.find_children("*", "ImporterMeshInstance3D", true, false):
		var shown := MeshInstance3D.new()
		shown.mesh = (node as ImporterMeshInstance3D).mesh.get_mesh()
		_replace(node as Node3D, shown)
	for node in scene.find_children("*" + COLLISION_SUFFIX, "MeshInstance3D", true, false):
		var shape := CollisionShape3D.new()
		shape.shape = (node as MeshInstance3D).mesh.create_trimesh_shape()
		var body := StaticBody3D.new()
		body.add_child(shape)
		_replace(node as Node3D, body)
		body.name = body.name.trim_suffix(COLLISION_SUFFIX)
	return scene


static func _replace(old: Node3D, fresh: Node3D) -> void:
	fresh.name = old.name
	fresh.transform = old.transform
	old.replace_by(fresh)
	old.free()
