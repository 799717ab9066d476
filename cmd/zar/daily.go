package main

func dailyCommand() command { return command{name: "daily"} }
