package players

func tavlaEntries() []Entry { return nil }
