@tool
extends RefCounted
## What the views of the lanes show.

## Each is a kind of way, whether it means the turns, and a colour.
const LAYERS: Array[Array] = [
	["road", false, Color(0.3, 0.85, 1.0)],
	["road", true, Color(1.0, 0.7, 0.2)],
	["footpath", false, Color(1.0, 0.45, 0.8)],
	["waterway", false, Color(0.3, 1.0, 0.7)],
	["waterway", true, Color(1.0, 0.7, 0.2)],
]
