package main

func convertCommand() command { return command{name: "convert"} }
