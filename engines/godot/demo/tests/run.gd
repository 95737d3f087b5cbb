extends Node
## Runs every method of the suites whose name starts with "test_", and exits with 1 if any fails.
## An argument [code]--only=TEXT[/code] picks tests by name.

const Suite := preload("suite.gd")
const SUITES: Array[GDScript] = [
	preload("simulation.gd"), preload("drawing.gd"), preload("player.gd"), preload("project.gd"),
]


func _ready() -> void:
	var passed := 0
	var failed := 0
	for script in SUITES:
		for method in script.get_script_method_list():
			var test: String = method.name
			if not test.begins_with("test_") or not Suite.option("only", "test_") in test:
				continue
			var suite: Suite = script.new()
			add_child(suite)
			await suite.call(test)
			var is_good := suite.failures.is_empty() and suite.checks > 0
			passed += int(is_good)
			failed += int(not is_good)
			print("PASS: " if is_good else "FAIL: ", test, " ", "; ".join(suite.failures))
			suite.queue_free()
			await suite.tree_exited
			await get_tree().process_frame
	print("%d passed, %d failed" % [passed, failed])
	get_tree().quit(1 if failed > 0 else 0)
