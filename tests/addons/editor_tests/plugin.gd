@tool
extends EditorPlugin

const Runner = preload("res://runner/runner.gd")


func _enter_tree():
	if Runner.option("dir") == "":
		return
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	add_child(Runner.new())
