@tool
extends Node
## Collision bodies: those that follow agents near the player, and loose ones that agents follow.

## Kilograms for each cubic metre of a vehicle's box.
const DENSITY := 100.0
## Seconds for which a loose vehicle lies still before it tries to drive on.
const RECOVERY := 3.0
## Metres from the player beyond which one that cannot drive on is put back in a lane.
const OUT_OF_MIND := 200.0

var _followers: Dictionary[int, WaypointAgentBody3D] = {}
var _loose: Dictionary[int, RigidBody3D] = {}
## For those that recover: the simulated time at which each last moved.
var _last_moved: Dictionary[int, float] = {}


func find(agent: int) -> PhysicsBody3D:
	return _loose.get(agent, _followers.get(agent))


## [param near] is what [code]get_agents_near()[/code] gave.
func follow(near: Dictionary, traffic: WaypointSimulation3D, layer: int) -> void:
	for agent: int in _followers.keys():
		if not near.has(agent) or traffic.is_handed_over(agent):
			_discard(_followers, agent)
	for agent: int in near:
		var place: Transform3D = near[agent]
		if _followers.has(agent):
			_followers[agent].transform = place
		elif not traffic.is_handed_over(agent):
			var body := WaypointAgentBody3D.new()
			body.agent = agent
			body.collision_mask = 0
			_followers[agent] = body
			_add(body, traffic.get_agent(agent), layer)


func let_loose(agent: int, details: Dictionary, layer: int, recovers: bool) -> RigidBody3D:
	_discard(_followers, agent)
	_discard(_loose, agent)
	_last_moved.erase(agent)
	var size: Vector3 = details.size
	var body := RigidBody3D.new()
	body.set_meta(&"agent", agent)
	body.mass = size.x * size.y * size.z * DENSITY
	body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	body.center_of_mass = Vector3(0, size.y / 4, 0)
	body.physics_material_override = PhysicsMaterial.new()
	body.physics_material_override.friction = 0.6
	body.linear_velocity = details.velocity
	body.collision_mask = layer | 1
	_loose[agent] = body
	if recovers:
		_last_moved[agent] = INF
	_add(body, details, layer)
	return body


## [param player] may be null.
func report_loose(traffic: WaypointSimulation3D, player: Node3D) -> void:
	for agent: int in _loose.keys():
		if not is_instance_valid(_loose[agent]) or not traffic.is_handed_over(agent):
			_last_moved.erase(agent)
			_discard(_loose, agent)
			continue
		var body := _loose[agent]
		traffic.set_motion(agent, body.transform, body.linear_velocity)
		if not _last_moved.has(agent):
			continue
		if player and body.position.distance_to(player.global_position) > OUT_OF_MIND:
			traffic.move_agent(agent, body.position)
		elif body.linear_velocity.length() > 0.2 or _last_moved[agent] > traffic.get_time():
			_last_moved[agent] = traffic.get_time()
		elif traffic.get_time() > _last_moved[agent] + RECOVERY and body.basis.y.y > 0.9:
			traffic.take_back(agent)


## A new map may change their sizes or move them far.
func forget_followers() -> void:
	for agent: int in _followers.keys():
		_discard(_followers, agent)


func clear() -> void:
	forget_followers()
	_last_moved.clear()
	for agent: int in _loose.keys():
		_discard(_loose, agent)


func _add(body: PhysicsBody3D, details: Dictionary, layer: int) -> void:
	var box := BoxShape3D.new()
	box.size = details.size
	var shape := CollisionShape3D.new()
	shape.shape = box
	shape.position.y = box.size.y / 2
	body.add_child(shape)
	body.collision_layer = layer
	body.transform = details.transform
	add_child(body)


static func _discard(bodies: Dictionary, agent: int) -> void:
	if is_instance_valid(bodies.get(agent)):
		var body: PhysicsBody3D = bodies[agent]
		body.collision_layer = 0
		body.queue_free()
	bodies.erase(agent)
