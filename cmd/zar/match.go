package main

func matchCommand() command { return command{name: "match"} }
