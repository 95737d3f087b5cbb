extends Node3D
## Houses and trees wherever the map leaves room, so that there is something to drive past.

## Metres.
const CELL := 4.0
const PLOT := 16.0
const CLEARANCES: Dictionary[String, int] = {"road": 1, "footpath": 1, "waterway": 4}
const WALLS: Array[Color] = [Color("c9b79c"), Color("b0705a"), Color("d8d2c4"), Color("8fa3ad")]

@export var traffic: WaypointTraffic3D

var _random := RandomNumberGenerator.new()


func _ready() -> void:
	traffic.map_changed.connect(_build)
	_build()


func _build() -> void:
	for child in get_children():
		child.queue_free()
	var taken := _taken_cells()
	var plots: Dictionary[Vector2i, bool] = {}
	for cell in taken:
		for step: Vector2i in [Vector2i(2, 0), Vector2i(-2, 0), Vector2i(0, 2), Vector2i(0, -2)]:
			plots[Vector2i((Vector2(cell + step) * CELL / PLOT).round())] = true
	var houses: Array[Transform3D] = []
	var trees: Array[Transform3D] = []
	for plot in plots:
		_random.seed = hash(plot)
		var middle := Vector3(plot.x, 0, plot.y) * PLOT
		if _is_free(taken, middle, 1) and _random.randf() < 0.7:
			var size := Vector3(_random.randf_range(10, 13), _random.randi_range(2, 5) * 3.2, _random.randf_range(10, 13))
			houses.append(Transform3D(Basis.from_scale(size), middle + Vector3.UP * (size.y / 2 - 0.1)))
		elif _is_free(taken, middle, 0):
			trees.append(Transform3D(Basis.from_scale(Vector3.ONE * _random.randf_range(0.8, 1.3)), middle))
	_add_houses(houses)
	_add_trees(trees)


func _taken_cells() -> Dictionary[Vector2i, bool]:
	var taken: Dictionary[Vector2i, bool] = {}
	for kind in CLEARANCES:
		var centres: Dictionary[Vector2i, bool] = {}
		var points := traffic.get_lane_lines(kind) + traffic.get_lane_lines(kind, true)
		for i in range(0, points.size(), 2):
			var steps := ceili(points[i].distance_to(points[i + 1]) / CELL) + 1
			for step in steps + 1:
				centres[_cell_at(points[i].lerp(points[i + 1], float(step) / steps))] = true
		var reach := CLEARANCES[kind]
		for centre in centres:
			for x in range(-reach, reach + 1):
				for y in range(-reach, reach + 1):
					taken[centre + Vector2i(x, y)] = true
	return taken


static func _cell_at(place: Vector3) -> Vector2i:
	return Vector2i(roundi(place.x / CELL), roundi(place.z / CELL))


static func _is_free(taken: Dictionary[Vector2i, bool], place: Vector3, reach: int) -> bool:
	for x in range(-reach, reach + 1):
		for y in range(-reach, reach + 1):
			if taken.has(_cell_at(place) + Vector2i(x, y)):
				return false
	return true


func _add_houses(places: Array[Transform3D]) -> void:
	var material := ShaderMaterial.new()
	material.shader = preload("house.gdshader")
	var multimesh := _add_instances(BoxMesh.new(), material, places, Vector3.ZERO)
	var walls := StaticBody3D.new()
	for i in places.size():
		multimesh.set_instance_color(i, WALLS[hash(places[i].origin) % WALLS.size()])
		var box := BoxShape3D.new()
		box.size = places[i].basis.get_scale()
		var shape := CollisionShape3D.new()
		shape.shape = box
		shape.position = places[i].origin
		walls.add_child(shape)
	add_child(walls)


func _add_trees(places: Array[Transform3D]) -> void:
	var crown := SphereMesh.new()
	crown.radius = 2.2
	crown.height = 4.6
	crown.radial_segments = 8
	crown.rings = 5
	_add_instances(crown, _plain(Color("3f6b35")), places, Vector3.UP * 4.4)
	var trunk := BoxMesh.new()
	trunk.size = Vector3(0.35, 3, 0.35)
	_add_instances(trunk, _plain(Color("5a4332")), places, Vector3.UP * 1.4)


static func _plain(colour: Color) -> Material:
	var material := StandardMaterial3D.new()
	material.albedo_color = colour
	return material


func _add_instances(mesh: Mesh, material: Material, places: Array[Transform3D], lift: Vector3) -> MultiMesh:
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_colors = true
	multimesh.mesh = mesh
	multimesh.instance_count = places.size()
	for i in places.size():
		multimesh.set_instance_transform(i, places[i].translated_local(lift))
		multimesh.set_instance_color(i, Color.WHITE)
	var instance := MultiMeshInstance3D.new()
	instance.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	instance.multimesh = multimesh
	instance.material_override = material
	add_child(instance)
	return multimesh
