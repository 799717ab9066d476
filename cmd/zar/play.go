package main

func playCommand() command { return command{name: "play"} }
