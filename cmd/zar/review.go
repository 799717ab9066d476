package main

func reviewCommand() command { return command{name: "review"} }
