extends "suite.gd"
## A player among the traffic.


func add_car(traffic: WaypointTraffic3D, place: Vector3) -> WaypointCar3D:
	var car := WaypointCar3D.new()
	car.use_keys = false
	car.position = place
	add_child(car)
	traffic.player = car
	return car


func add_empty_town() -> WaypointTraffic3D:
	var traffic := add_town()
	traffic.gather = false
	for agent in traffic.get_agents():
		traffic.remove_agent(agent)
	return traffic


func test_traffic_gathers_round_the_player() -> void:
	var traffic := add_town()
	traffic.gather_radius = 150
	traffic.density = 2
	var counts: Array[int] = [0, 0]
	traffic.agent_spawned.connect(func(_agent: int) -> void: counts[0] += 1)
	traffic.agent_retired.connect(func(_agent: int) -> void: counts[1] += 1)
	var car := add_car(traffic, position_of(traffic, "West Avenue"))
	await play(15)
	check(counts[0] > 0 and counts[1] > 0, "agents come and go")
	for agent in traffic.get_agents():
		var details := traffic.get_agent(agent)
		var distance := traffic.get_agent_transform(agent).origin.distance_to(car.position)
		check(details.type != "car" or details.state == "inside" or distance < 200, "no car is far away")


func test_a_car_avoids_the_player_and_has_a_body_nearby() -> void:
	var traffic := add_empty_town()
	var player := add_car(traffic, position_of(traffic, "Mill Bridge"))
	await play(0.1)
	var agent := traffic.add_agent("car", player.position - player.basis.z * 45)
	traffic.agent_touched.connect(func(_agent: int, _body: int, _speed: float) -> void: check(false, "nobody touches"))
	await play(0.1)
	check(traffic.get_agent_body(agent) == null, "a far agent has no body")
	var nearest := INF
	var was_hit := false
	for moment in 100:
		await play(0.1)
		var place := traffic.get_agent_transform(agent).origin
		nearest = minf(nearest, place.distance_to(player.position))
		var ray := PhysicsRayQueryParameters3D.create(place + Vector3.UP * 3, place)
		var body := traffic.get_world_3d().direct_space_state.intersect_ray(ray).get("collider") as WaypointAgentBody3D
		was_hit = was_hit or (body != null and body.agent == agent)
	check(nearest > 1.8 and nearest < 15, "it comes up to the player and keeps clear: %f m" % nearest)
	check(was_hit, "a ray finds its body")


func test_a_crash_goes_to_the_physics_and_the_car_drives_on() -> void:
	var traffic := add_empty_town()
	var player := add_car(traffic, position_of(traffic, "West Avenue") + Vector3(-25, 0, 5))
	await play(0.1)
	var agent := traffic.add_agent("car", player.position + player.basis.z * 12)
	var start := traffic.get_agent_transform(agent).origin
	check(traffic.set_held(agent, true), "it is held")
	player.throttle = 1
	while not traffic.is_handed_over(agent) and traffic.get_time() < 10:
		await play(0)
	check(traffic.get_agent_body(agent) is RigidBody3D, "the physics has it")
	player.throttle = 0
	await play(2)
	check(traffic.get_agent_transform(agent).origin.distance_to(start) > 1, "it is pushed along")
	player.throttle = -1
	await play(2)
	player.throttle = 0
	await play(8)
	check(not traffic.is_handed_over(agent), "it is taken back once the player has backed off")
	check(not traffic.get_agent_body(agent) is RigidBody3D, "its loose body is gone")


func test_a_player_in_2d_has_bodies_round_it() -> void:
	var traffic := add_flat_town()
	var player := Node2D.new()
	add_child(player)
	traffic.player = player
	traffic.collision_radius = 80
	await play(1)
	var near := traffic.get_agents_near(player.position, 70)
	check(not near.is_empty(), "there are agents")
	for agent: int in near:
		var place: Transform2D = near[agent]
		check(traffic.get_agent_body(agent).global_position.distance_to(place.origin) < 5, "the body is at the agent")
	player.free()
	await play(0.1)
	check(traffic.get_agent_body(traffic.get_agents()[0]) == null, "the player may be freed")


func test_the_demo_drives() -> void:
	var demo := (load("res://main.tscn") as PackedScene).instantiate()
	add_child(demo)
	var car: WaypointCar3D = demo.get_node("Car")
	await play(0.5)
	var start := car.global_transform
	Input.action_press("ui_up")
	await play(2)
	Input.action_release("ui_up")
	check((start.affine_inverse() * car.global_position).z > 4, "the up key drives it ahead")
	check(absf(car.global_position.y) < 0.1, "it stands on the road")
	Input.action_press("ui_left")
	await play(0.5)
	Input.action_release("ui_left")
	check(car.global_basis.z.dot(start.basis.x) > 0.1, "the left key turns it left")
