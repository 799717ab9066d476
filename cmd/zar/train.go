package main

func trainCommand() command { return command{name: "train"} }
