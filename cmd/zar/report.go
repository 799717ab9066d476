package main

func reportCommand() command { return command{name: "report"} }
