extends "suite.gd"
## The simulation, as a script sees it.


func test_the_state_is_that_of_the_command_line() -> void:
	var traffic := add_town()
	while traffic.get_time() < 29.95:
		await get_tree().physics_frame
	check_equal(traffic.get_state_hash(), option("hash"), "the hash after 30 s of ticks")
	var flat := add_flat_town()
	flat.step(300)
	check_equal(flat.get_state_hash(), option("hash"), "the hash in 2D")
	flat.random_seed = 2
	flat.restart()
	flat.step(300)
	check(flat.get_state_hash() != option("hash"), "another seed gives other traffic")


func test_a_map_without_agents_gets_some() -> void:
	var traffic := add_town("res://tests/edited/empty.wpmap")
	check(first_of(traffic, "car") >= 0 and first_of(traffic, "pedestrian") >= 0, "there are cars and people")
	traffic.populate_if_empty = false
	traffic.extra_types = ["bus"]
	traffic.restart()
	check(traffic.get_agents().is_empty(), "it can stay empty")
	check(traffic.add_agents("bus", 2) >= 0, "an extra type can be added")


func test_events_are_signals() -> void:
	var traffic := add_town()
	var seen: Dictionary[String, int] = {}
	for event: String in ["agent_arrived", "agent_stopped", "agent_entered_building", "agent_left_building"]:
		traffic.connect(event, func(agent: int, waypoint: int) -> void:
			seen[event] = agent
			check(not traffic.get_agent(agent).is_empty(), event + " names an agent")
			check(not traffic.get_waypoint(waypoint).is_empty(), event + " names a waypoint"))
	traffic.lights_changed.connect(func(waypoint: int) -> void:
		seen["lights_changed"] = waypoint
		check(traffic.get_waypoint(waypoint).signal, "lights_changed names a signal"))
	traffic.step(3000)
	check_equal(seen.size(), 5, "the number of kinds of signal in %s" % seen)


func test_a_handler_may_end_the_traffic() -> void:
	var traffic := add_town()
	traffic.agent_arrived.connect(traffic.unload_map.unbind(2))
	traffic.step(3000)
	await play(0.1)
	check(not traffic.is_loaded(), "the map is gone")
	check(not traffic.set_destination(0, 1), "calls fail without a map")


func test_an_agent_goes_where_it_is_sent() -> void:
	var traffic := add_town()
	var start := traffic.find_waypoint("West Avenue")
	var goal := traffic.find_waypoint("North Road")
	var route := traffic.find_route("car", start, goal)
	check(route.size() > 2 and route[0] == start and route[-1] == goal, "the route joins its ends")
	var car := traffic.add_agent("car", position_of(traffic, "West Avenue"))
	check(traffic.set_destination(car, goal), "it takes a destination")
	check_equal(traffic.get_agent_route(car)[-1], goal, "the end of its route")
	var arrivals: Array[int] = []
	traffic.agent_arrived.connect(func(agent: int, waypoint: int) -> void:
		if agent == car:
			arrivals.append(waypoint))
	traffic.step(3000)
	check(not arrivals.is_empty() and arrivals[0] == goal, "it arrives")
	check(traffic.remove_agent(car) and traffic.get_agent(car).is_empty(), "it can be removed")
	check(not traffic.remove_agent(car + (1 << 32) - 1), "a huge id is nobody's")


func test_waypoints_have_their_properties_and_global_positions() -> void:
	var traffic := add_town("res://tests/edited/town.wpmap")
	traffic.transform = Transform3D(Basis(Vector3.UP, PI / 2), Vector3(1000, 5, 0))
	await play(0)
	var id := traffic.find_waypoint("North Road")
	check_equal(traffic.get_waypoint(id).properties, {"district": "Nörth"}, "the properties")
	var place := position_of(traffic, "North Road")
	check(place.distance_to(traffic.global_transform * Vector3(55, 0, -195)) < 0.01, "the position is global")
	check_equal(traffic.get_nearest_waypoint(place, "road"), id, "the nearest waypoint")
	check_equal(traffic.find_waypoint("Nowhere"), -1, "an unknown name")


func test_a_saved_game_goes_on_the_same() -> void:
	var traffic := add_town()
	traffic.step(100)
	var state := traffic.save_state()
	traffic.step(100)
	var other := add_town()
	check(other.restore_state(state), "it is restored")
	other.step(100)
	check_equal(other.get_state_hash(), traffic.get_state_hash(), "the hash")
	check(not other.restore_state(state.slice(0, 200)), "half a state is refused")
	check(not other.restore_state(PackedByteArray()), "no state is refused")


func test_a_damaged_map_is_refused_and_the_traffic_goes_on() -> void:
	var traffic := add_town()
	var before := traffic.get_state_hash()
	for bytes: PackedByteArray in [PackedByteArray(), traffic.map.bytes.slice(0, 5000), "<waypoints/>".to_utf8_buffer()]:
		check(not traffic.load_map(bytes, "broken.wpmap", []), "it is refused")
		check("broken.wpmap" in traffic.get_error(), "the message names the file")
	check_equal(traffic.get_state_hash(), before, "the hash")


func test_drivers_and_lights_obey() -> void:
	var traffic := add_town()
	traffic.step(100)
	var car := first_of(traffic, "car", 5)
	check(traffic.set_siren(car, true) and traffic.set_held(car, true), "it takes commands")
	var cross := traffic.find_waypoint("Market Cross")
	check(traffic.force_signal(cross, -2), "a signal can be forced")
	traffic.step(400)
	check(traffic.get_agent(car).siren, "its siren sounds")
	check_equal(traffic.get_agent(car).speed, 0.0, "the speed of a held car")
	var lights := traffic.get_lights()
	var colours := traffic.get_light_colours()
	for i in lights.size():
		check(lights[i].waypoint != cross or colours[i] == 0, "the forced signal is red")


func test_a_taxi_comes_to_the_kerb() -> void:
	var traffic := add_town()
	var kerb := position_of(traffic, "Kiosk") + Vector3(20, 0, 0)
	var taxi := traffic.add_agent("car", kerb + Vector3(150, 0, 0))
	check(traffic.pull_over(taxi, kerb, 10), "it takes the call")
	var stops: Array[Vector3] = []
	traffic.agent_stopped.connect(func(agent: int, _waypoint: int) -> void:
		if agent == taxi:
			stops.append(traffic.get_agent_transform(taxi).origin))
	traffic.step(6000)
	check(stops.any(func(place: Vector3) -> bool: return place.distance_to(kerb) < 20), "it stops close by")


func test_untyped_calls_convert_their_arguments() -> void:
	var traffic: Object = add_town()
	traffic.call("step")
	traffic.call("advance", 1)
	var time: float = traffic.call("get_time")
	check(time > 1 and time < 1.25, "an int stands for a float, and a default for what is left out")
	check_equal(traffic.call("find_waypoint", &"Market Cross"), 3, "the waypoint of a StringName")
