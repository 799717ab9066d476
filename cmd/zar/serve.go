package main

func serveCommand() command { return command{name: "serve"} }
