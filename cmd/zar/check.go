package main

func checkCommand() command { return command{name: "check"} }
