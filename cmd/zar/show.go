package main

func showCommand() command { return command{name: "show"} }
