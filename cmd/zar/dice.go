package main

func diceCommand() command { return command{name: "dice"} }
