@tool
extends RefCounted
## Tells the simulation where the player is, and what the screen shows.

const BODY := 1
## Metres.
const PERSON := Vector2(0.6, 0.6)
const HEIGHT := 1.5

var _measured := 0
var _bounds := Rect2()
var _has_focus := false


## [param player] may be null. With a [param radius] of 0, traffic does not gather.
func report(traffic: WaypointSimulation2D, player: Node2D, pixels_per_metre: float, radius: float,
		density: float) -> void:
	if player:
		_report_body(traffic, player, pixels_per_metre)
	elif _measured != 0:
		_measured = 0
		traffic.remove_body(BODY)
	var gathers := player != null and radius > 0
	if gathers:
		var screen := traffic.get_canvas_transform().affine_inverse() * traffic.get_viewport_rect()
		var in_sight := screen.get_center().distance_to(player.global_position) + screen.size.length() / 2
		traffic.set_focus(player.global_position, Vector2.RIGHT, 0, radius, density,
				in_sight / pixels_per_metre)
		if not _has_focus:
			traffic.fill_focus()
	elif _has_focus:
		traffic.clear_focus()
	_has_focus = gathers


func _report_body(traffic: WaypointSimulation2D, player: Node2D, pixels_per_metre: float) -> void:
	if _measured != player.get_instance_id():
		_measured = player.get_instance_id()
		_bounds = _measure(player)
	var size := _bounds.size * player.global_scale.abs() / pixels_per_metre if _bounds.has_area() else PERSON
	traffic.set_body(BODY, player.global_transform.translated_local(_bounds.get_center()),
			Vector3(size.y, HEIGHT, size.x))


## In the player's own space.
static func _measure(player: Node2D) -> Rect2:
	var bounds := Rect2()
	for child in player.get_children(true):
		var collision := child as CollisionShape2D
		if collision and collision.shape:
			var part := collision.transform * collision.shape.get_rect()
			bounds = bounds.merge(part) if bounds.has_area() else part
	if not bounds.has_area() and player is Sprite2D:
		bounds = (player as Sprite2D).get_rect()
	return bounds
