@tool
extends Node3D
## A camera, daylight and level ground, for a scene that does not have its own yet.

const CAMERA := 1
const DAYLIGHT := 2
const GROUND := 4
## Metres from the lowest way down to the ground: a car can drive back up, and nothing flickers.
const GROUND_DROP := 0.08
const GRASS := Color(0.4, 0.52, 0.3)

var _ground: StaticBody3D
var _camera: Camera3D
var _pivot := Vector3.ZERO


func provide(traffic: WaypointSimulation3D, wanted: int) -> void:
	if not is_inside_tree():
		return
	var corners := traffic.get_extent()
	var bounds := AABB(corners[0], Vector3.ZERO).expand(corners[1])
	if wanted & GROUND:
		_lay_ground(bounds)
	if wanted & DAYLIGHT and _lacks("Light3D") and _lacks("WorldEnvironment"):
		_add_daylight()
	if wanted & CAMERA and not get_viewport().get_camera_3d():
		_camera = Camera3D.new()
		_camera.fov = 50
		add_child(_camera)
		_pivot = bounds.get_center()
		_place_camera(Vector3(0, 0.6, 0.7) * clampf(bounds.size.length() * 0.6, 40, 300))


## Dragging turns the stand-in camera, dragging with another button moves it, and the wheel zooms.
func _unhandled_input(event: InputEvent) -> void:
	if not _camera or not _camera.current:
		return
	var offset := _camera.position - _pivot
	var click := event as InputEventMouseButton
	var drag := event as InputEventMouseMotion
	if click and click.pressed and click.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		_place_camera(offset * (0.85 if click.button_index == MOUSE_BUTTON_WHEEL_UP else 1.18))
	elif drag and drag.button_mask == MOUSE_BUTTON_MASK_LEFT:
		var tilted := offset.rotated(_camera.basis.x, -drag.relative.y * 0.005)
		var height := tilted.normalized().y
		offset = tilted if height > 0.05 and height < 0.98 else offset
		_place_camera(offset.rotated(Vector3.UP, -drag.relative.x * 0.005))
	elif drag and drag.button_mask != 0:
		var across := _camera.basis.x
		_pivot -= (across * drag.relative.x + across.cross(Vector3.UP) * drag.relative.y) * offset.length() * 0.002
		_place_camera(offset)


func _place_camera(offset: Vector3) -> void:
	_camera.transform = Transform3D(Basis.looking_at(-offset), _pivot + offset)
	_camera.near = offset.length() * 0.05
	_camera.far = offset.length() * 10 + 2000


func _lacks(type: String) -> bool:
	return get_viewport().find_children("*", type, true, false).is_empty()


func _lay_ground(bounds: AABB) -> void:
	if _ground:
		_ground.queue_free()
	var material := StandardMaterial3D.new()
	material.albedo_color = GRASS
	var plane := PlaneMesh.new()
	plane.size = Vector2(bounds.size.x, bounds.size.z) + Vector2.ONE * 3000
	# Depth is too coarse across two huge triangles.
	plane.subdivide_width = 40
	plane.subdivide_depth = 40
	plane.material = material
	var shown := MeshInstance3D.new()
	shown.mesh = plane
	shown.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	var shape := CollisionShape3D.new()
	shape.shape = WorldBoundaryShape3D.new()
	_ground = StaticBody3D.new()
	_ground.position = Vector3(bounds.get_center().x, bounds.position.y - GROUND_DROP, bounds.get_center().z)
	_ground.add_child(shown)
	_ground.add_child(shape)
	add_child(_ground)


func _add_daylight() -> void:
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-50, -35, 0)
	# The Compatibility renderer adds a light with shadows after gamma, which makes it far brighter.
	sun.light_energy = 0.3 if RenderingServer.get_current_rendering_method() == "gl_compatibility" else 0.9
	sun.shadow_enabled = true
	add_child(sun)
	var sky := ProceduralSkyMaterial.new()
	sky.sky_top_color = Color(0.3, 0.5, 0.82)
	sky.sky_horizon_color = Color(0.74, 0.82, 0.9)
	sky.ground_horizon_color = sky.sky_horizon_color
	sky.ground_bottom_color = GRASS
	var world := WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_SKY
	world.environment.sky = Sky.new()
	world.environment.sky.sky_material = sky
	world.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	world.environment.ambient_light_color = Color(0.62, 0.65, 0.7)
	add_child(world)
