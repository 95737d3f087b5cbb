@tool
extends RefCounted
## Keeps the instances of a MultiMesh at the colours of the traffic lights that they stand for.

var multimesh := MultiMesh.new()
var _lights := PackedInt32Array()
var _shown := PackedByteArray()


## [param lights] has the index of a light for each instance.
func _init(mesh: Mesh, format: MultiMesh.TransformFormat, lights: PackedInt32Array) -> void:
	_lights = lights
	multimesh.transform_format = format
	multimesh.use_colors = true
	multimesh.use_custom_data = true
	multimesh.mesh = mesh
	multimesh.instance_count = lights.size()
	for i in lights.size():
		multimesh.set_instance_color(i, Color.WHITE)


## Takes what [code]get_light_colours()[/code] gave.
func show(colours: PackedByteArray) -> void:
	if colours == _shown:
		return
	for i in _lights.size():
		var light := _lights[i]
		if _shown.is_empty() or colours[light] != _shown[light]:
			multimesh.set_instance_custom_data(i, Color(colours[light], 0, 0, 0))
	_shown = colours


func get_shown_colours() -> PackedByteArray:
	return _shown
