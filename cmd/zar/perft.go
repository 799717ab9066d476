package main

func perftCommand() command { return command{name: "perft"} }
