package main

func analyzeCommand() command { return command{name: "analyze"} }
