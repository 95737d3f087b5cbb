@icon("../icon.svg")
class_name WaypointAgentBody2D
extends AnimatableBody2D
## The collision body of an agent near the player. The traffic node adds, moves and frees it.

## The agent's id.
var agent := -1
