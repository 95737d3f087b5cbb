@tool
@icon("../icon.svg")
class_name WaypointModel2D
extends Resource
## How the agents of one type look. Give a type several, and each agent keeps one of them.

enum Facing {RIGHT, DOWN, LEFT, UP}

const Meshes := preload("../common/meshes.gd")

## The name of an agent type of the map.
@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, "car,bus,pedestrian,boat") var agent_type := "car":
	set(value):
		agent_type = value
		emit_changed()
## The view from above. It is scaled to the type's length.
@export var texture: Texture2D:
	set(value):
		texture = value
		emit_changed()
## In place of a texture. Its first [Sprite2D] gives one; its scripts and animations do not run.
@export var scene: PackedScene:
	set(value):
		scene = value
		emit_changed()
## Where the front points in the picture.
@export var facing := Facing.RIGHT:
	set(value):
		facing = value
		emit_changed()


## The picture to draw, or null.
func find_texture() -> Texture2D:
	if not scene:
		return texture
	var root := scene.instantiate()
	var sprites := root.find_children("*", "Sprite2D", true, false)
	var sprite := (root if root is Sprite2D or sprites.is_empty() else sprites[0]) as Sprite2D
	var found := sprite.texture if sprite else null
	root.free()
	return found


## A rectangle in metres that faces +X. [param type] is an entry of [code]get_agent_types()[/code].
func make_mesh(type: Dictionary) -> ArrayMesh:
	var size: Vector3 = type.size
	var picture := find_texture()
	var pixels := picture.get_size()
	var metres := pixels * size.z / pixels[facing % 2]
	var region := Rect2(0, 0, 1, 1)
	if picture is AtlasTexture:
		var atlas := picture as AtlasTexture
		region = Rect2(atlas.region.position / atlas.atlas.get_size(), pixels / atlas.atlas.get_size())
	var corners := PackedVector2Array()
	var uvs := PackedVector2Array()
	for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		corners.append(((corner - Vector2(0.5, 0.5)) * metres).rotated(-facing * PI / 2))
		uvs.append(region.position + corner * region.size)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	return Meshes.from_arrays(Mesh.PRIMITIVE_TRIANGLE_STRIP, arrays)
