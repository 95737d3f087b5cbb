extends SceneTree
## Runs a map with a number of cars and a player among them, for "./dev godot-bench".

const Suite := preload("suite.gd")


func _initialize() -> void:
	var traffic := WaypointTraffic3D.new()
	traffic.map = load(Suite.option("map"))
	traffic.show_roads = false
	traffic.stand_ins = 0
	traffic.gather = false
	traffic.player = Node3D.new()
	root.add_child(traffic.player)
	root.add_child(traffic)
	await process_frame
	for agent in traffic.get_agents():
		traffic.remove_agent(agent)
	var first := traffic.add_agents("car", int(Suite.option("cars")))
	if first < 0:
		push_error(traffic.get_error())
		quit(1)
	traffic.step(300)
	traffic.player.position = traffic.get_agent_transform(first) * Vector3(-6, 0, 0)
