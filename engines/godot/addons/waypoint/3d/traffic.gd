@tool
@icon("../icon.svg")
class_name WaypointTraffic3D
extends WaypointSimulation3D
## Roads and traffic from a Waypoint map.
##
## Set [member map] and press Play. The methods and signals for agents and roads are those of
## [WaypointSimulation3D]. A script that extends this one must call [code]super()[/code] in
## [code]_ready()[/code], [code]_process()[/code] and [code]_physics_process()[/code].

## A map has been loaded: the first, or a new export of it.
signal map_changed

const Agents := preload("agents.gd")
const Bodies := preload("bodies.gd")
const ExportWatch := preload("../common/export_watch.gd")
const Lanes := preload("lanes.gd")
const Lights := preload("lights.gd")
const Meshes := preload("../common/meshes.gd")
const Player := preload("player.gd")
const StandIns := preload("stand_ins.gd")

## The id of the body that stands for [member player].
const PLAYER := Player.BODY
## Every traffic node is in this group.
const GROUP := &"waypoint_traffic"

## The exported [code].wpmap[/code]. If it is set while the game runs, the traffic starts afresh.
@export var map: WaypointMap:
	set(value):
		map = value
		if is_node_ready():
			restart()
## Shows the [code].glb[/code] that has the map's name, with its collision.
@export var show_roads := true:
	set(value):
		show_roads = value
		if is_node_ready():
			_load_roads()
## A type that has none gets a simple built-in model.
@export var models: Array[WaypointModel3D] = []:
	set(value):
		models = value
		for model in models:
			if model and not model.changed.is_connected(_make_views):
				model.changed.connect(_make_views)
		if is_node_ready():
			_make_views()
## Stands traffic lights at the stop lines.
@export var show_lights := true:
	set(value):
		show_lights = value
		if is_node_ready():
			_make_views()
## Shows the lanes in the game too. The editor shows them anyway.
@export var show_lanes := false:
	set(value):
		show_lanes = value
		if is_node_ready():
			_make_views()
## What a running game gets until it has its own. A camera or daylight is added only if the scene
## has none.
@export_flags("Camera", "Daylight", "Ground") var stand_ins := 7

@export_group("Player")
## Traffic reacts to this node. Its size is that of its collision shapes, or else of its meshes.
@export var player: Node3D
## Keeps the traffic round the player: agents are added out of sight, and far ones are removed.
@export var gather := true
## For cars. People stay within about half of it.
@export_range(50, 2000, 1, "suffix:m") var gather_radius := 250.0
## 1 is a lively town.
@export_range(0, 5, 0.05) var density := 1.0
## Agents this near to the player have a [WaypointAgentBody3D].
@export_range(0, 200, 1, "suffix:m") var collision_radius := 30.0
@export_flags_3d_physics var collision_layer := 1

@export_group("Simulation")
## If the map counts no agents and none gather, spreads some over it.
@export var populate_if_empty := true
## With -1 it is the map's own.
@export var random_seed := -1
## With 0 the traffic stands still.
@export_range(0, 10, 0.05) var time_scale := 1.0
## Types that the map starts none of, but scripts will add. They may make loading slower.
@export var extra_types: PackedStringArray = []

## The scene of the exported mesh, or null.
var roads: Node3D

var _watch := ExportWatch.new()
var _bodies := Bodies.new()
var _player := Player.new()
var _stand_ins := StandIns.new()
var _agents: Agents
var _lights: Lights
var _lanes: Lanes
var _drawn_tick := -1
var _lit_time := -1.0


func _init() -> void:
	for helper: Node in [_watch, _bodies, _stand_ins]:
		add_child(helper, false, INTERNAL_MODE_BACK)
	_watch.map_exported.connect(_load_map)
	_watch.roads_exported.connect(_take_roads)
	add_to_group(GROUP)


func _ready() -> void:
	if Engine.is_editor_hint() and not map:
		map = WaypointMap.find_first()
	else:
		restart()


func _physics_process(delta: float) -> void:
	place_map(global_transform)
	if Engine.is_editor_hint() or not is_loaded():
		return
	var followed := player if is_instance_valid(player) and player.is_inside_tree() else null
	_player.report(self, followed, gather_radius if gather else 0.0, density)
	_bodies.report_loose(self, followed)
	advance(delta * time_scale)
	_bodies.follow(get_agents_near(followed.global_position, collision_radius) if followed else {},
			self, collision_layer)


func _process(_delta: float) -> void:
	if not is_loaded():
		return
	if _lights and get_time() != _lit_time:
		_lit_time = get_time()
		_lights.lamps.show(get_light_colours())
	# With interpolation the engine draws everything else up to one tick late.
	var late := 0.0
	if get_tree().physics_interpolation:
		late = (1.0 - Engine.get_physics_interpolation_fraction()) * get_physics_process_delta_time()
	elif _drawn_tick == Engine.get_physics_frames():
		return
	_drawn_tick = Engine.get_physics_frames()
	if _agents:
		var camera := get_viewport().get_camera_3d()
		_agents.show_agents(self, camera.global_position if camera else Vector3.ZERO, -late * time_scale)


func _get_configuration_warnings() -> PackedStringArray:
	if not map:
		return ["Set Map to a .wpmap file. Waypoint writes one with File > Export to Godot."]
	if not is_loaded():
		return [get_error()]
	return []


## Starts the map's traffic afresh.
func restart() -> void:
	unload_map()
	_bodies.clear()
	_player = Player.new()
	_load_roads()
	_load_map()


## Hands a vehicle to the physics engine, for a crash, and gives its body; or null. With
## [param recovers] it drives on once it has come to rest in a lane, or the player is far away. The
## body is freed when the vehicle is taken back or removed.
func hand_to_physics(agent: int, recovers := true) -> RigidBody3D:
	var details := get_agent(agent)
	if not is_handed_over(agent) and not hand_over(agent):
		return null
	return _bodies.let_loose(agent, details, collision_layer, recovers)


## The collision body of an agent near the player, or of one that the physics has; or null.
func get_agent_body(agent: int) -> PhysicsBody3D:
	return _bodies.find(agent)


func _load_map() -> void:
	if is_inside_tree():
		place_map(global_transform)
	if map and not load_map(map.bytes, map.resource_path, extra_types, random_seed):
		push_error(get_error())
	if is_loaded() and populate_if_empty and get_agents().is_empty() and not (player and gather):
		populate()
	_bodies.forget_followers()
	_make_views()
	update_configuration_warnings()
	if is_loaded():
		if not Engine.is_editor_hint():
			_stand_ins.provide.call_deferred(self, stand_ins)
		map_changed.emit()


func _load_roads() -> void:
	var scene := map.find_roads() if map and show_roads else null
	_take_roads(scene.instantiate() as Node3D if scene else null)
	_watch.watch(map, show_roads)


func _take_roads(scene: Node3D) -> void:
	if scene:
		Meshes.drop_origin(scene)
		# The editor would otherwise try to replace it after an import.
		scene.scene_file_path = ""
	if roads and scene:
		Meshes.inherit_materials(scene, roads)
	roads = _replace(roads, scene)


func _make_views() -> void:
	var in_editor := Engine.is_editor_hint()
	var loaded := is_loaded()
	_agents = _replace(_agents, Agents.new(get_agent_types(), models) if loaded else null)
	_lights = _replace(_lights, Lights.new(get_lights(), drives_on_left()) if loaded and show_lights else null)
	_lanes = _replace(_lanes, Lanes.new(self) if loaded and (show_lanes or in_editor) else null)
	_drawn_tick = -1
	_lit_time = -1.0


func _replace(old: Node3D, fresh: Node3D) -> Node3D:
	if old:
		remove_child(old)
		old.queue_free()
	if fresh:
		add_child(fresh, false, INTERNAL_MODE_BACK)
	return fresh
