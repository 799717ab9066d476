package main

func manCommand() command { return command{name: "man"} }
