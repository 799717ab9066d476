package players

func tzaarEntries() []Entry { return nil }
