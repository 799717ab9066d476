package client

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

func (d *dialect) greet() error {
	e := d.engine
	_, err := e.Ask("ubgiok", func(word, rest string) {
		e.HearID(word, rest)
		d.keyed = d.keyed || word == "key" || word == "proto" && rest != "0.1"
		switch word {
		case "key":
			e.Offers.Add(parseKey(rest))
		case "option":
			e.Offers.Add(peer.ParseOption(rest))
		}
	}, "ubgi")
	if err != nil {
		return err
	}
	if e.Config.Engine.Protocol == Protocol01 {
		d.keyed = false
		shortenKeys(e.Offers)
	}
	if d.keyed {
		e.Setting = func(option ledger.Option) string { return "set " + option.Name + " " + option.Value }
	}
	depth, err := d.limit()
	if err != nil {
		return err
	}
	e.Vet("key", slices.Concat(depth, e.Config.Engine.Options))
	if err := e.SetUp(slices.Concat(d.variant(), d.cubeRules(), d.recommended(), depth, d.info(), e.Config.Engine.Options)); err != nil {
		return err
	}
	return d.agreeOnContext()
}

// parseKey reads what follows "key": "engine.threads int 1..64 8 ! worker threads".
func parseKey(text string) peer.Offer {
	words := append(strings.Fields(text), "", "", "", "", "")
	offer, kind, rest := peer.NewOffer(words[0]), words[1], words[2:]
	low, high, ranged := strings.Cut(rest[0], "..")
	switch {
	case kind == "enum":
		offer.Choices, rest = strings.Split(rest[0], "|"), rest[1:]
	case rest[0] == "*":
		rest = rest[1:]
	case kind == "int" && ranged:
		if bound, err := strconv.ParseInt(low, 10, 64); err == nil {
			offer.Min = float64(bound)
		}
		if bound, err := strconv.ParseInt(high, 10, 64); err == nil {
			offer.Max = float64(bound)
		}
		rest = rest[1:]
	}
	offer.Whole, offer.Default, offer.Minor = kind == "int", rest[0], rest[1] == "!"
	return offer
}

// shortenKeys lists each key of version 0.2 under its last part too, which is its name in 0.1.
func shortenKeys(offers peer.Offers) {
	for _, offer := range slices.Collect(maps.Values(offers)) {
		offer.Name = offer.Name[strings.LastIndexByte(offer.Name, '.')+1:]
		if _, taken := offers.Find(offer.Name); !taken {
			offers.Add(offer)
		}
	}
}

// name is a setting's name in the version that is spoken: "game.variant" or "Variant".
func (d *dialect) name(section, option string) string {
	if d.keyed {
		return section + "." + strings.ToLower(option)
	}
	return option
}

// variant names the variant wherever the engine can be told it, since engines differ in their default.
func (d *dialect) variant() []ledger.Option {
	setting := ledger.Option{Name: d.name("game", "Variant"), Value: "backgammon"}
	offer, listed := d.engine.Offers.Find(setting.Name)
	switch {
	case d.engine.Config.Rules.TripleMars:
		if !listed && d.keyed {
			return nil // it would refuse the key, and backgammon is the protocol's default
		}
	case offer.Has("tavla"):
		setting.Value = "tavla"
	default:
		if d.engine.Warnf("lists no variant tavla, so it may play for a 3-point win that does not count"); !listed {
			return nil
		}
	}
	return []ledger.Option{setting}
}

// cubeRules sets those rules of the cube that the engine lists.
func (d *dialect) cubeRules() []ledger.Option {
	rules := d.engine.Config.Rules
	rules.OpeningDice, rules.TripleMars = false, false // the variant stands for these
	rules.Nackgammon = false                           // every turn sends the board
	var settings []ledger.Option
	for _, rule := range ledger.HouseRules(rules) {
		name := d.name("game", rule.Name)
		if _, listed := d.engine.Offers.Find(name); listed {
			settings = append(settings, ledger.Option{Name: name, Value: rule.Value})
		} else if d.keyed || rule.Name == "Beaver" { // 0.1 has commands for the others
			d.engine.Warnf("lists no key %s, so it may not play by that rule", name)
		}
	}
	return settings
}

// recommended sets those of 0.1's recommended options that the engine lists.
func (d *dialect) recommended() []ledger.Option {
	mode := ledger.Option{Name: "EvalMode", Value: "cubeless"}
	if d.engine.Config.Rules.Cube {
		mode.Value = "cubeful"
	}
	return slices.DeleteFunc([]ledger.Option{mode, {Name: "Deterministic", Value: "true"}}, func(option ledger.Option) bool {
		offer, listed := d.engine.Offers.Find(option.Name)
		return d.keyed || !listed || offer.Misfit(option.Value) != ""
	})
}

// info asks for the figures of each search, if the engine has a key for that as zar does.
func (d *dialect) info() []ledger.Option {
	name := d.name("engine", "Info")
	if offer, listed := d.engine.Offers.Find(name); !listed || offer.Default != "false" {
		return nil
	}
	return []ledger.Option{{Name: name, Value: "true"}}
}

// limit settles how the engine is told its limits, and returns the setting of its depth, if it has one.
func (d *dialect) limit() (settings []ledger.Option, err error) {
	limit, ply := d.engine.Config.Engine.Limit, d.name("engine", "Ply")
	if d.keyed && limit != (ledger.Limit{Depth: limit.Depth}) {
		return nil, peer.Unfitf("proto=%s takes no limit but depth in version 0.2: if the engine speaks 0.1 too, write proto=%s", Protocol, Protocol01)
	}
	switch offer, listed := d.engine.Offers.Find(ply); {
	case limit.Depth == 0:
	case listed:
		settings = []ledger.Option{{Name: ply, Value: strconv.Itoa(limit.Depth)}}
		if offer.Min == 0 {
			d.engine.Warnf("counts %s from 0, as gnubg does, so depth=%d probably looks as far as zar's depth %d", ply, limit.Depth, limit.Depth+1)
		}
	case d.keyed:
		d.engine.Warnf("lists no key %s, so it is not told depth=%d, and plays at its own depth", ply, limit.Depth)
	default:
		d.engine.Warnf("lists no option %s, so it is told depth=%d only in go, and may ignore it or count it differently", ply, limit.Depth)
		d.limits = fmt.Sprintf(" depth %d", limit.Depth)
	}
	if limit.Nodes > 0 {
		d.limits += fmt.Sprintf(" nodes %d", limit.Nodes)
	}
	if limit.MoveTime > 0 {
		d.limits += fmt.Sprintf(" movetime %d", limit.MoveTime)
	}
	return settings, nil
}

// agreeOnContext finds out how the engine can be told the score and the cube, if the run has either.
func (d *dialect) agreeOnContext() error {
	rules := d.engine.Config.Rules
	if rules.MatchLength == 0 && !rules.Cube {
		return nil
	}
	if d.keyed {
		_, knowsMatches := d.engine.Offers.Find("game.matchlength")
		if d.matchID = knowsMatches || rules.Cube; !knowsMatches && rules.MatchLength > 0 {
			d.engine.Warnf("lists no key game.matchlength, so it may play each game for points: UBGI 0.2 has no match score of its own")
		}
		return nil
	}
	start, err := tavla.NewPosition(tavla.StartBoard(), game.P1, [2]int{}, rules)
	if err != nil {
		return err
	}
	refusal, err := d.engine.Try(slices.Concat(sessionLines(start), turnLines(start))...)
	if d.sessions = refusal == ""; !d.sessions {
		d.engine.Warnf("is not told the score and the cube, since it refuses the commands for them: %s", refusal)
	}
	return err
}
