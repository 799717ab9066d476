package main

import (
	"context"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
	"time"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// level is an engine in this process.
type level struct{ *ai.Engine }

func (level) CPU() time.Duration { return time.Second }

func (l level) Choose(position game.Position) (game.Move, error) {
	history, limits := game.NewHistory(position), ai.Limits{Depth: 1}
	if len(game.Decisions(position)) > 0 {
		report, err := l.Cube(context.Background(), history, limits, nil)
		return report.Best(), err
	}
	report, err := l.Search(context.Background(), ai.Request{History: history, Limits: limits}, nil)
	return report.Best(), err
}

func TestAWeakLevelLosesAndTheSamePlayerNothing(t *testing.T) {
	for cubeOnly, count := range map[bool]int{false: 2, true: 6} {
		test := test{game: tavla.Game{}, rules: game.Rules{Cube: cubeOnly}, trials: 4, cubeOnly: cubeOnly}
		for i, name := range []string{"easy", "full", "full"} {
			engine, err := ai.New(test.game, ai.Options{Level: name})
			if err != nil {
				t.Fatal(err)
			}
			test.players = append(test.players, &player{name: fmt.Sprint("<", name, "> ", i), chooser: level{engine}})
		}
		for n := range count {
			if err := test.addGame(dice.Stream(fmt.Sprint(n))); err != nil {
				t.Fatal(err)
			}
		}
		rows := test.rows()
		if lost := rows[0].loss.Value(); lost < 0.05 || rows[1].gain.Value() != lost || rows[2].gain.Value() != 0 || rows[1].loss.Value() != 0 {
			t.Errorf("with the cube alone %t: got\n%s", cubeOnly, table(rows))
		}
		var picture struct {
			Points []struct{} `xml:"circle"`
			Labels []string   `xml:"text"`
		}
		err := xml.Unmarshal([]byte(curve(rows)), &picture)
		if err != nil || len(picture.Points) != len(rows) || !strings.Contains(strings.Join(picture.Labels, ""), "<easy>") {
			t.Errorf("the picture has %+v (%v)", picture, err)
		}
	}
}
