extends Node
## What the suites share. Each test gets a new node, and whatever it adds goes with it.

const TOWN := "res://town.wpmap"

var checks := 0
var failures := PackedStringArray()


## The value of [code]--NAME=VALUE[/code] on the command line.
static func option(option_name: String, fallback := "") -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % option_name):
			return argument.get_slice("=", 1)
	return fallback


func check(holds: Variant, what: String) -> void:
	checks += 1
	if not holds and not what in failures:
		failures.append(what)


func check_equal(got: Variant, expected: Variant, what: String) -> void:
	check(got == expected, "%s is %s, not %s" % [what, got, expected])


func add_town(map_path := TOWN) -> WaypointTraffic3D:
	var traffic := WaypointTraffic3D.new()
	traffic.map = load(map_path)
	add_child(traffic)
	return traffic


func add_flat_town() -> WaypointTraffic2D:
	var traffic := WaypointTraffic2D.new()
	traffic.map = load(TOWN)
	add_child(traffic)
	return traffic


## Lets the game run, until what it then shows has been drawn.
func play(seconds: float) -> void:
	for i in maxi(1, roundi(seconds * Engine.physics_ticks_per_second)):
		await get_tree().physics_frame
	await get_tree().process_frame


static func first_of(traffic: WaypointSimulation3D, type: String, least_speed := 0.0) -> int:
	for agent in traffic.get_agents():
		var details := traffic.get_agent(agent)
		if details.type == type and details.speed >= least_speed:
			return agent
	return -1


static func position_of(traffic: WaypointSimulation3D, waypoint_name: String) -> Vector3:
	return traffic.get_waypoint(traffic.find_waypoint(waypoint_name)).position
