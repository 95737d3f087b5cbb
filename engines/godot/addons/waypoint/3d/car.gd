@tool
@icon("../icon.svg")
class_name WaypointCar3D
extends VehicleBody3D
## A simple car with a camera, to try the roads with. The arrow keys or W, A, S and D drive it, and R
## puts it back in a lane.

const BuiltIn := preload("../common/built_in.gd")
const SHADER := preload("built_in.gdshader")
const TYPE := {"name": "player", "kind": "road", "size": Vector3(1.8, 1.45, 4.4), "colour": 0xe8590cff}

## Metres, seconds, radians and newtons.
const WHEEL_RADIUS := 0.32
const SPRING_LENGTH := 0.2
const WHEELBASE := 2.64
const FULL_LOCK := 0.6
const STEERING_RATE := 2.0
## The sideways acceleration that the steering allows at speed.
const GRIP := 8.0
const ENGINE_FORCE := 1300.0
const TOP_SPEED := 35.0
const REVERSE_SPEED := 7.0
## A vehicle that is hit faster than this goes to the physics engine.
const CRASH_SPEED := 2.5
const CAMERA_OFFSET := Vector3(0, 3.2, -7.5)

## With false, a script sets [member throttle] and [member turn].
@export var use_keys := true

## From -1, which brakes and then reverses, to 1.
var throttle := 0.0
## From -1 for right to 1 for left.
var turn := 0.0
var camera := Camera3D.new()

var _traffic: WaypointTraffic3D
var _model := MultiMesh.new()
var _is_placed := false


func _init() -> void:
	mass = 1200
	center_of_mass_mode = CENTER_OF_MASS_MODE_CUSTOM
	center_of_mass = Vector3(0, 0.2, 0)
	linear_damp_mode = DAMP_MODE_REPLACE
	linear_damp = 0.04
	can_sleep = false
	var box := BoxShape3D.new()
	box.size = TYPE.size - Vector3(0, 0.25, 0)
	var shape := CollisionShape3D.new()
	shape.shape = box
	shape.position.y = box.size.y / 2 + 0.25
	add_child(shape, false, INTERNAL_MODE_BACK)
	for corner: Vector2 in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
		_add_wheel(corner)
	_add_model()
	camera.top_level = true
	camera.fov = 60
	camera.near = 0.5
	camera.far = 2000
	add_child(camera, false, INTERNAL_MODE_BACK)


func _physics_process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	if not _is_placed:
		_traffic = get_tree().get_first_node_in_group(WaypointTraffic3D.GROUP)
		return_to_road()
	if use_keys:
		throttle = _key_axis(KEY_S, KEY_W) + Input.get_axis(&"ui_down", &"ui_up")
		turn = _key_axis(KEY_D, KEY_A) + Input.get_axis(&"ui_right", &"ui_left")
	_drive(delta)
	_shunt(delta)
	_follow_with_camera(1 - exp(-5 * delta))


func _unhandled_key_input(event: InputEvent) -> void:
	if use_keys and not Engine.is_editor_hint() and event.is_pressed() and (event as InputEventKey).physical_keycode == KEY_R:
		return_to_road()


## Stands it in the nearest lane, and moves any traffic that is there out of the way.
func return_to_road() -> void:
	_is_placed = true
	var lane := _traffic.get_nearest_lane(global_position) if _traffic else {}
	if not lane.is_empty():
		global_transform = lane.transform
		linear_velocity = Vector3.ZERO
		angular_velocity = Vector3.ZERO
		reset_physics_interpolation()
		for agent: int in _traffic.get_agents_near(global_position, 12):
			var details := _traffic.get_agent(agent)
			if details.kind == "road" and details.order < 0 and not details.pinned:
				_traffic.remove_agent(agent)
			elif details.kind == "road":
				_traffic.move_agent(agent, global_position + global_basis.z * 60)
	_follow_with_camera(1)


## Along its front, in metres a second.
func get_speed() -> float:
	return linear_velocity.dot(global_basis.z)


func _drive(delta: float) -> void:
	var speed := get_speed()
	var pedal := clampf(throttle, -1, 1)
	var is_braking := pedal * speed < 0 and absf(speed) > 0.5
	var room := 1 - clampf(speed / (TOP_SPEED if pedal > 0 else -REVERSE_SPEED), 0, 1)
	engine_force = 0.0 if is_braking else pedal * ENGINE_FORCE * room
	var braking := 8.0 * absf(pedal) if is_braking else (0.8 if pedal == 0 else 0.0)
	brake = braking * mass * delta / 4
	var lock := minf(FULL_LOCK, atan2(GRIP * WHEELBASE, speed * speed))
	steering = move_toward(steering, clampf(turn, -1, 1) * lock, STEERING_RATE * maxf(lock, absf(steering)) * 2 * delta)
	_model.set_instance_custom_data(0, Color(1 if is_braking else 0, steering, speed, 0))


## An agent's body is immovable, so one that is about to be hit goes to the physics engine first.
func _shunt(delta: float) -> void:
	if not _traffic or linear_velocity.length() < CRASH_SPEED:
		return
	var hit := move_and_collide(linear_velocity * delta * 3, true)
	var body := hit.get_collider() as WaypointAgentBody3D if hit else null
	var details := _traffic.get_agent(body.agent) if body else {}
	if details.get("kind") == "road":
		var theirs: Vector3 = details.velocity
		if linear_velocity.distance_to(theirs) > CRASH_SPEED:
			_traffic.hand_to_physics(body.agent)


func _follow_with_camera(weight: float) -> void:
	var behind := CAMERA_OFFSET.rotated(Vector3.UP, atan2(global_basis.z.x, global_basis.z.z))
	var offset := (camera.global_position - global_position).lerp(behind, weight)
	camera.look_at_from_position(global_position + offset.limit_length(behind.length() * 1.15),
			global_position + Vector3.UP * 1.8)


static func _key_axis(negative: Key, positive: Key) -> float:
	return float(Input.is_physical_key_pressed(positive)) - float(Input.is_physical_key_pressed(negative))


func _add_wheel(corner: Vector2) -> void:
	var wheel := VehicleWheel3D.new()
	wheel.position = Vector3(corner.x * 0.8, WHEEL_RADIUS + SPRING_LENGTH - 0.05, corner.y * WHEELBASE / 2)
	wheel.use_as_steering = corner.y > 0
	wheel.use_as_traction = true
	wheel.wheel_radius = WHEEL_RADIUS
	wheel.wheel_rest_length = SPRING_LENGTH
	wheel.wheel_friction_slip = 2.5
	wheel.suspension_stiffness = 50
	wheel.suspension_max_force = 20000
	wheel.damping_compression = 3.0
	wheel.damping_relaxation = 4.0
	add_child(wheel, false, INTERNAL_MODE_BACK)


## A MultiMesh of one, since the shader takes the brake lights and the steering from an instance.
func _add_model() -> void:
	_model.transform_format = MultiMesh.TRANSFORM_3D
	_model.use_colors = true
	_model.use_custom_data = true
	_model.mesh = BuiltIn.make_mesh(TYPE, false)
	_model.instance_count = 1
	_model.set_instance_color(0, Color.WHITE)
	_model.set_instance_transform(0, Transform3D.IDENTITY)
	var shown := MultiMeshInstance3D.new()
	shown.multimesh = _model
	shown.material_override = BuiltIn.make_material(TYPE, SHADER)
	add_child(shown, false, INTERNAL_MODE_BACK)
