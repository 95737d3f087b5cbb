extends "suite.gd"
## What is drawn, as far as the engine tells without a screen.

const Batch := preload("res://addons/waypoint/common/batch.gd")
## Metres by which the exporter lets the collision mesh stray from a curve.
const COLLISION_TOLERANCE := 0.2


static func transforms_3d(batch: Batch) -> Array[Transform3D]:
	var found: Array[Transform3D] = []
	var buffer := batch.multimesh.buffer
	for i in batch.multimesh.visible_instance_count:
		var row := buffer.slice(i * 20, i * 20 + 12)
		found.append(Transform3D(Vector3(row[0], row[4], row[8]), Vector3(row[1], row[5], row[9]),
				Vector3(row[2], row[6], row[10]), Vector3(row[3], row[7], row[11])))
	return found


static func transforms_2d(batch: Batch) -> Array[Transform2D]:
	var found: Array[Transform2D] = []
	var buffer := batch.multimesh.buffer
	for i in batch.multimesh.visible_instance_count:
		var row := buffer.slice(i * 16, i * 16 + 8)
		found.append(Transform2D(Vector2(row[0], row[4]), Vector2(row[1], row[5]), Vector2(row[3], row[7])))
	return found


func test_cars_face_the_way_they_move_and_stand_on_the_road() -> void:
	var traffic := add_town()
	var moving := 0
	for moment in 10:
		traffic.step(30)
		await play(0.05)
		var before := transforms_3d(traffic._agents.batches[0])
		await play(0.05)
		var after := transforms_3d(traffic._agents.batches[0])
		for i in before.size() if before.size() == after.size() else 0:
			var way := after[i].origin - before[i].origin
			moving += int(way.length() > 0.1)
			check(way.length() < 0.1 or way.normalized().dot(after[i].basis.z) > 0.9, "+Z is ahead")
			check(is_equal_approx(after[i].basis.determinant(), 1) and after[i].basis.y.y > 0.9, "it is upright")
			var ray := PhysicsRayQueryParameters3D.create(after[i].origin + Vector3.UP, after[i].origin + Vector3.DOWN)
			var ground: Vector3 = traffic.get_world_3d().direct_space_state.intersect_ray(ray).get("position", Vector3.INF)
			check(absf(ground.y - after[i].origin.y) < COLLISION_TOLERANCE, "it stands on the road's collision")
	check(moving > 100, "cars move")


func test_cars_face_the_way_they_move_in_2d() -> void:
	var traffic := add_flat_town()
	traffic.step(100)
	await play(0.05)
	var before := transforms_2d(traffic._agents[-1].batches[0])
	await play(0.05)
	var after := transforms_2d(traffic._agents[-1].batches[0])
	var moving := 0
	for i in before.size():
		var way := after[i].origin - before[i].origin
		moving += int(way.length() > 0.1)
		check(way.length() < 0.1 or way.normalized().dot(after[i].x) > 0.9, "+X is ahead")
		check(is_equal_approx(after[i].determinant(), 1), "it is not mirrored")
	check(moving > 10, "cars move")
	check_equal(traffic.get_waypoint(traffic.find_waypoint("North Road")).position, Vector2(550, -1800), "a place in pixels")
	check(traffic._views[WaypointTraffic2D.Layer.ROADS].get_child_count() > 3, "the roads are shown")


func test_a_model_is_turned_and_fitted() -> void:
	const FRONTS: Array[Vector3] = [Vector3.BACK, Vector3.FORWARD, Vector3.RIGHT, Vector3.LEFT]
	for facing in FRONTS.size():
		var root := MeshInstance3D.new()
		root.mesh = BoxMesh.new()
		var nose := MeshInstance3D.new()
		var ball := SphereMesh.new()
		ball.material = StandardMaterial3D.new()
		nose.mesh = ball
		nose.position = FRONTS[facing] * 8
		root.add_child(nose)
		nose.owner = root
		var model := WaypointModel3D.new()
		model.scene = PackedScene.new()
		model.scene.pack(root)
		root.free()
		model.facing = facing as WaypointModel3D.Facing
		var mesh := model.make_mesh({"kind": "road", "size": Vector3(1.8, 1.5, 4.5)})
		var nose_points: PackedVector3Array = mesh.surface_get_arrays(1)[Mesh.ARRAY_VERTEX]
		check(nose_points[0].z > 1.5, "the front is at +Z")
		check(absf(mesh.get_aabb().size.z - 4.5) < 0.01 and absf(mesh.get_aabb().position.y) < 0.01, "it is fitted")


func test_agents_are_shared_among_the_models_of_their_type() -> void:
	var traffic := add_town()
	var models: Array[WaypointModel3D] = [WaypointModel3D.new(), WaypointModel3D.new()]
	models[0].mesh = BoxMesh.new()
	models[1].mesh = SphereMesh.new()
	traffic.models = models
	await play(0.05)
	var first := traffic._agents.batches[0].multimesh.visible_instance_count
	var second := traffic._agents.batches[1].multimesh.visible_instance_count
	check(first > 10 and second > 10, "both are drawn")
	check_equal(first + second, 70, "the number of cars")


func test_lights_show_their_colours() -> void:
	var traffic := add_town()
	var seen: Dictionary[int, bool] = {}
	for moment in 60:
		traffic.step(15)
		await play(0)
		await get_tree().process_frame
		var shown := traffic._lights.lamps.get_shown_colours()
		seen[shown[0]] = true
		check_equal(shown.size(), traffic.get_lights().size(), "the number of lights")
	check_equal(seen.size(), 3, "the number of colours that a light has shown")


func test_a_texture_is_turned_and_fitted() -> void:
	var traffic := add_flat_town()
	var model := WaypointModel2D.new()
	traffic.models = [model]
	model.facing = WaypointModel2D.Facing.UP
	var sprite := Sprite2D.new()
	sprite.texture = ImageTexture.create_from_image(Image.create_empty(10, 30, false, Image.FORMAT_RGB8))
	var scene := PackedScene.new()
	scene.pack(sprite)
	sprite.free()
	model.scene = scene
	var arrays := traffic._agents[-1].batches[0].multimesh.mesh.surface_get_arrays(0)
	var corners: PackedVector2Array = arrays[Mesh.ARRAY_VERTEX]
	check_equal(arrays[Mesh.ARRAY_TEX_UV][0], Vector2.ZERO, "the first corner of the picture")
	check(corners[0].distance_to(Vector2(2.25, -0.75)) < 0.01, "the top left is the front left")


func test_lanes_can_be_shown() -> void:
	var traffic := add_town()
	check(traffic._lanes == null, "a game does not show them unasked")
	traffic.show_lanes = true
	check(traffic._lanes.get_child_count() >= 4, "there are lanes, turns, footpaths and waterways")
	var points := traffic.get_lane_lines("road")
	var lane: Transform3D = traffic.get_nearest_lane(points[0]).transform
	check(lane.origin.distance_to(points[0]) < 0.1, "the lines lie on the lanes")
