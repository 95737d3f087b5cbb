@tool
extends Node
## The collision bodies that follow agents near the player.

var _followers: Dictionary[int, WaypointAgentBody2D] = {}


func find(agent: int) -> WaypointAgentBody2D:
	return _followers.get(agent)


## [param near] is what [code]get_agents_near()[/code] gave.
func follow(near: Dictionary, traffic: WaypointSimulation2D, pixels_per_metre: float, layer: int) -> void:
	for agent: int in _followers.keys():
		if not near.has(agent) or traffic.is_handed_over(agent):
			_followers[agent].queue_free()
			_followers.erase(agent)
	for agent: int in near:
		if _followers.has(agent):
			_followers[agent].transform = near[agent]
		elif not traffic.is_handed_over(agent):
			_add(agent, traffic.get_agent(agent), pixels_per_metre, layer)


func _add(agent: int, details: Dictionary, pixels_per_metre: float, layer: int) -> void:
	var size: Vector3 = details.size
	var rectangle := RectangleShape2D.new()
	rectangle.size = Vector2(size.z, size.x) * pixels_per_metre
	var shape := CollisionShape2D.new()
	shape.shape = rectangle
	var body := WaypointAgentBody2D.new()
	body.agent = agent
	body.collision_layer = layer
	body.collision_mask = 0
	body.transform = details.transform
	body.add_child(shape)
	_followers[agent] = body
	add_child(body)
