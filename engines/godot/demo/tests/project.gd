extends "suite.gd"
## The project's files. An exported game has them in its pack, where they do not change.


static func scripts_in(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found.append_array(scripts_in(folder.path_join(entry)))
		elif entry.get_extension() == "gd":
			found.append(folder.path_join(entry))
	return found


## The project's settings make every warning an error.
func test_every_script_compiles() -> void:
	for path in scripts_in("res://"):
		check((load(path) as GDScript).can_instantiate(), path + " compiles")


func test_a_running_game_follows_an_export() -> void:
	var edited: WaypointMap = load("res://tests/edited/town.wpmap")
	if not OS.has_feature("editor"):
		check(add_town()._watch.is_stopped(), "an exported game watches no files")
		return
	var path := "user://live.wpmap"
	DirAccess.remove_absolute("user://live.glb")
	DirAccess.copy_absolute(TOWN, path)
	var traffic := add_town(path)
	traffic.step(100)
	var car := first_of(traffic, "car", 5)
	var changes: Array[float] = []
	traffic.map_changed.connect(func() -> void: changes.append(traffic.get_time()))
	await play(1)
	check(changes.is_empty(), "nothing happens until the files change")
	var before := traffic.get_agent_transform(car).origin
	DirAccess.copy_absolute(edited.get_roads_path(), "user://live.glb")
	DirAccess.copy_absolute(edited.resource_path, path)
	await play(1)
	check(changes.size() == 1 and changes[0] > 10, "the map changes once, and the clock goes on")
	var moved := position_of(traffic, "North Road")
	check_equal(moved, Vector3(55, 0, -195), "the waypoint that was moved")
	check(traffic.get_agent_transform(car).origin.distance_to(before) < 20, "a car carries on")
	var ray := PhysicsRayQueryParameters3D.create(moved + Vector3.UP, moved + Vector3.DOWN)
	var hit: Node = traffic.get_world_3d().direct_space_state.intersect_ray(ray).get("collider")
	check(traffic.roads != null and traffic.roads.is_ancestor_of(hit), "the new road has collision")
