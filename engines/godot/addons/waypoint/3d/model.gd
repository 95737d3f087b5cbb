@tool
@icon("../icon.svg")
class_name WaypointModel3D
extends Resource
## How the agents of one type look. Give a type several, and each agent keeps one of them.

enum Facing {PLUS_Z, MINUS_Z, PLUS_X, MINUS_X}

const Meshes := preload("../common/meshes.gd")
const TURNS: Array[float] = [0.0, PI, -PI / 2, PI / 2]

## The name of an agent type of the map.
@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, "car,bus,pedestrian,boat") var agent_type := "car":
	set(value):
		agent_type = value
		emit_changed()
@export var mesh: Mesh:
	set(value):
		mesh = value
		emit_changed()
## In place of a mesh. Its visible meshes are drawn as one; its scripts and animations do not run.
@export var scene: PackedScene:
	set(value):
		scene = value
		emit_changed()
## Where the model's front points. Imported assets face +Z.
@export var facing := Facing.PLUS_Z:
	set(value):
		facing = value
		emit_changed()
## Scales the model to the type's length, and stands it on the middle of its footprint. People are
## scaled by their height.
@export var fit := true:
	set(value):
		fit = value
		emit_changed()


## Facing +Z, or null if there is nothing to draw. [param type] is an entry of
## [code]get_agent_types()[/code].
func make_mesh(type: Dictionary) -> ArrayMesh:
	var root := scene.instantiate() if scene else MeshInstance3D.new()
	if not scene:
		(root as MeshInstance3D).mesh = mesh
	var placement := Transform3D(Basis(Vector3.UP, TURNS[facing]))
	var bounds := Meshes.bounds_of(root, placement)
	var axis := Vector3.AXIS_Y if type.kind == "footpath" else Vector3.AXIS_Z
	if fit and bounds.size[axis] > 0:
		var size: Vector3 = type.size
		var base := bounds.get_center() - Vector3(0, bounds.size.y / 2, 0)
		placement = placement.translated(-base).scaled(Vector3.ONE * size[axis] / bounds.size[axis])
	var merged := Meshes.merge(root, placement)
	root.free()
	return merged if merged.get_surface_count() > 0 else null
