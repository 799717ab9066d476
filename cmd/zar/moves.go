package main

func movesCommand() command { return command{name: "moves"} }
