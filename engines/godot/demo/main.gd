extends Node3D
## Drive round the sample town, and try a few of the things that a script can do.

var _saved_traffic := PackedByteArray()
var _saved_car := Transform3D.IDENTITY

@onready var _traffic: WaypointTraffic3D = $Traffic
@onready var _car: WaypointCar3D = $Car
@onready var _news: Label = $News


func _ready() -> void:
	# An exported game cannot be told which scene to start.
	if get_tree().current_scene == self and "--test" in OS.get_cmdline_user_args():
		get_tree().change_scene_to_file.call_deferred("res://tests/run.tscn")


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_P:
			_call_police()
		KEY_L:
			_traffic.show_lanes = not _traffic.show_lanes
		KEY_1:
			_saved_traffic = _traffic.save_state()
			_saved_car = _car.global_transform
			_news.text = "Saved."
		KEY_2:
			if not _saved_traffic.is_empty() and _traffic.restore_state(_saved_traffic):
				_car.global_transform = _saved_car
				_car.linear_velocity = Vector3.ZERO
				_car.reset_physics_interpolation()
				for agent in _traffic.get_agents():
					if _traffic.is_handed_over(agent):
						_traffic.hand_to_physics(agent)
				_news.text = "Loaded."


func _call_police() -> void:
	var police := _traffic.add_agent("car", _car.global_position - _car.global_basis.z * 80)
	if police < 0:
		_news.text = _traffic.get_error()
		return
	_traffic.set_pinned(police, true)
	_traffic.set_siren(police, true)
	_traffic.set_pace(police, 1.5)
	_traffic.chase(police, WaypointTraffic3D.PLAYER)
	_news.text = "The police are after you."


func _on_agent_touched(agent: int, _body: int, speed: float) -> void:
	var type: String = _traffic.get_agent(agent).get("type", "vehicle")
	_news.text = "You hit a %s at %d km/h." % [type, roundi(speed * 3.6)]


func _on_map_changed() -> void:
	if is_node_ready():
		_news.text = "The roads have changed."
