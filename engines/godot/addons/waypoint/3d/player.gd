@tool
extends RefCounted
## Tells the simulation where the player is, and what the camera sees.

const Meshes := preload("../common/meshes.gd")

const BODY := 1
const PERSON := AABB(Vector3(-0.3, 0, -0.3), Vector3(0.6, 1.8, 0.6))
## Radians, on top of the camera's own angle: it may turn before the next step.
const VIEW_MARGIN := 0.5

var _measured := 0
var _bounds := PERSON
var _has_focus := false


## [param player] may be null. With a [param radius] of 0, traffic does not gather.
func report(traffic: WaypointSimulation3D, player: Node3D, radius: float, density: float) -> void:
	if player:
		_report_body(traffic, player)
	elif _measured != 0:
		_measured = 0
		traffic.remove_body(BODY)
	var gathers := player != null and radius > 0
	if gathers:
		_report_view(traffic, player, radius, density)
		if not _has_focus:
			traffic.fill_focus()
	elif _has_focus:
		traffic.clear_focus()
	_has_focus = gathers


func _report_body(traffic: WaypointSimulation3D, player: Node3D) -> void:
	if _measured != player.get_instance_id():
		_measured = player.get_instance_id()
		_bounds = _measure(player)
	var place := player.global_transform
	var size := _bounds.size * place.basis.get_scale().abs() / traffic.global_basis.get_scale().abs()
	traffic.set_body(BODY, place.translated_local(_bounds.get_center()), size.maxf(0.1))


static func _report_view(traffic: WaypointSimulation3D, player: Node3D, radius: float,
		density: float) -> void:
	var camera := traffic.get_viewport().get_camera_3d()
	var direction := -camera.global_basis.z if camera else Vector3.FORWARD
	var angle := TAU
	# A camera that looks down sees all round the player.
	if camera and camera.projection == Camera3D.PROJECTION_PERSPECTIVE and direction.y > -0.6:
		angle = deg_to_rad(camera.get_camera_projection().get_fov()) + VIEW_MARGIN
	traffic.set_focus(player.global_position, direction, angle, radius, density)


## In the player's own space.
static func _measure(player: Node3D) -> AABB:
	var to_player := player.global_transform.affine_inverse()
	var bounds := AABB()
	for child in player.get_children(true):
		var collision := child as CollisionShape3D
		if collision and collision.shape:
			var part := to_player * collision.global_transform * collision.shape.get_debug_mesh().get_aabb()
			bounds = bounds.merge(part) if bounds.has_surface() else part
	if not bounds.has_surface():
		bounds = Meshes.bounds_of(player, player.transform.affine_inverse())
	return bounds if bounds.has_surface() else PERSON
