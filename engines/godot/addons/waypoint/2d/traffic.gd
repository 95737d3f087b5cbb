@tool
@icon("../icon.svg")
class_name WaypointTraffic2D
extends WaypointSimulation2D
## Roads and traffic from a Waypoint map, seen from above.
##
## Set [member map] and press Play. The methods and signals for agents and roads are those of
## [WaypointSimulation2D]. A script that extends this one must call [code]super()[/code] in
## [code]_ready()[/code], [code]_process()[/code] and [code]_physics_process()[/code].

## A map has been loaded: the first, or a new export of it.
signal map_changed

## What is drawn, from the bottom up.
enum Layer {WATER, BOATS, ROADS, LANES, LIGHTS, AGENTS}

const Agents := preload("agents.gd")
const Bodies := preload("bodies.gd")
const ExportWatch := preload("../common/export_watch.gd")
const Lanes := preload("lanes.gd")
const Lights := preload("lights.gd")
const Player := preload("player.gd")
const Roads := preload("roads.gd")

## The id of the body that stands for [member player].
const PLAYER := Player.BODY

## The exported [code].wpmap[/code]. If it is set while the game runs, the traffic starts afresh.
@export var map: WaypointMap:
	set(value):
		map = value
		if is_node_ready():
			restart()
@export_range(0.01, 100, 0.01, "or_greater") var pixels_per_metre := 10.0:
	set(value):
		pixels_per_metre = value
		_canvas.scale = Vector2.ONE * value
## Shows the [code].glb[/code] that has the map's name, flattened.
@export var show_roads := true:
	set(value):
		show_roads = value
		if is_node_ready():
			_load_roads()
## A type that has none gets a simple built-in model.
@export var models: Array[WaypointModel2D] = []:
	set(value):
		models = value
		for model in models:
			if model and not model.changed.is_connected(_make_views):
				model.changed.connect(_make_views)
		if is_node_ready():
			_make_views()
## Colours the stop lines that have traffic lights.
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
## If the running scene has no camera, adds one that follows the player or looks at the map's middle.
@export var stand_in_camera := true

@export_group("Player")
## Traffic reacts to this node. Its size is that of its collision shapes.
@export var player: Node2D
## Keeps the traffic round the player: agents are added off the screen, and far ones are removed.
@export var gather := true
## For cars. People stay within about half of it.
@export_range(50, 2000, 1, "suffix:m") var gather_radius := 250.0
## 1 is a lively town.
@export_range(0, 5, 0.05) var density := 1.0
## Agents this near to the player have a [WaypointAgentBody2D].
@export_range(0, 200, 1, "suffix:m") var collision_radius := 30.0
@export_flags_2d_physics var collision_layer := 1

@export_group("Simulation")
## If the map counts no agents and none gather, spreads some over it.
@export var populate_if_empty := true
## With -1 it is the map's own.
@export var random_seed := -1
## With 0 the traffic stands still.
@export_range(0, 10, 0.05) var time_scale := 1.0
## Types that the map starts none of, but scripts will add. They may make loading slower.
@export var extra_types: PackedStringArray = []

var _watch := ExportWatch.new()
var _bodies := Bodies.new()
var _player := Player.new()
## Its children are in metres.
var _canvas := Node2D.new()
## Those children, by [enum Layer].
var _views: Array[Node2D] = []
var _agents: Array[Agents] = []
var _camera: Camera2D
var _lit_time := -1.0


func _init() -> void:
	for helper: Node in [_watch, _bodies, _canvas]:
		add_child(helper, false, INTERNAL_MODE_FRONT)
	_canvas.scale = Vector2.ONE * pixels_per_metre
	for layer in Layer.size():
		_views.append(Node2D.new())
		_canvas.add_child(_views[layer])
	_watch.map_exported.connect(_load_map)
	_watch.roads_exported.connect(_take_roads)


func _ready() -> void:
	if Engine.is_editor_hint() and not map:
		map = WaypointMap.find_first()
	else:
		restart()


func _physics_process(delta: float) -> void:
	place_map(_canvas.global_transform)
	if Engine.is_editor_hint() or not is_loaded():
		return
	var followed := player if is_instance_valid(player) and player.is_inside_tree() else null
	var global_pixels := absf(_canvas.global_scale.x)
	_aim_stand_in_camera(followed)
	_player.report(self, followed, global_pixels, gather_radius if gather else 0.0, density)
	advance(delta * time_scale)
	_bodies.follow(get_agents_near(followed.global_position, collision_radius) if followed else {},
			self, global_pixels, collision_layer)


func _process(_delta: float) -> void:
	if not is_loaded():
		return
	var lights := _views[Layer.LIGHTS] as Lights
	if lights and get_time() != _lit_time:
		_lit_time = get_time()
		lights.lamps.show(get_light_colours())
	# With interpolation the engine draws everything else up to one tick late.
	var fraction := Engine.get_physics_interpolation_fraction() if get_tree().physics_interpolation else 1.0
	for agents in _agents:
		agents.show_agents(self, (fraction - 1.0) * get_physics_process_delta_time() * time_scale)


func _get_configuration_warnings() -> PackedStringArray:
	if not map:
		return ["Set Map to a .wpmap file. Waypoint writes one with File > Export to Godot."]
	if not is_loaded():
		return [get_error()]
	return []


## Starts the map's traffic afresh.
func restart() -> void:
	unload_map()
	_player = Player.new()
	_load_roads()
	_load_map()


## The collision body of an agent near the player, or null.
func get_agent_body(agent: int) -> WaypointAgentBody2D:
	return _bodies.find(agent)


func _load_map() -> void:
	if is_inside_tree():
		place_map(_canvas.global_transform)
	if map and not load_map(map.bytes, map.resource_path, extra_types, random_seed):
		push_error(get_error())
	if is_loaded() and populate_if_empty and get_agents().is_empty() and not (player and gather):
		populate()
	_bodies.follow({}, self, 1, 0)
	_make_views()
	update_configuration_warnings()
	if is_loaded():
		map_changed.emit()


func _load_roads() -> void:
	var scene := map.find_roads() if map and show_roads else null
	_take_roads(scene.instantiate() as Node3D if scene else null)
	_watch.watch(map, show_roads)


func _take_roads(scene: Node3D) -> void:
	_show(Layer.WATER, Roads.new(scene, Roads.WATER) if scene else null)
	_show(Layer.ROADS, Roads.new(scene, Roads.LAND) if scene else null)
	if scene:
		scene.free()


func _make_views() -> void:
	_agents = [Agents.new(get_agent_types(), models, true), Agents.new(get_agent_types(), models, false)]
	_show(Layer.BOATS, _agents[0])
	_show(Layer.AGENTS, _agents[1])
	_show(Layer.LANES, Lanes.new(self) if show_lanes or Engine.is_editor_hint() else null)
	_show(Layer.LIGHTS, Lights.new(get_lights()) if show_lights else null)
	_lit_time = -1.0


func _show(layer: Layer, view: Node2D) -> void:
	_views[layer].free()
	_views[layer] = view if view else Node2D.new()
	_canvas.add_child(_views[layer])
	_canvas.move_child(_views[layer], layer)


func _aim_stand_in_camera(followed: Node2D) -> void:
	if stand_in_camera and not get_viewport().get_camera_2d():
		_camera = Camera2D.new()
		_camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
		add_child(_camera, false, INTERNAL_MODE_FRONT)
		var corners := get_extent()
		var middle := _canvas.to_global(corners[0].lerp(corners[1], 0.5))
		_camera.global_position = get_waypoint(get_nearest_waypoint(middle, "road")).get("position", middle)
	if _camera and followed:
		_camera.global_position = followed.global_position
