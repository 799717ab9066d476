package main

import (
	"context"
	"encoding/json"

	"zar/ai"
	"zar/protocol/app/table"
)

// firstLobby returns the state that a newcomer sees, which the page draws while the engine is on its way.
func firstLobby(language string) (string, error) {
	answer := table.NewGuest().Do(context.Background(), ai.Config{}, []string{"set", "language", language})
	if !answer.OK {
		return "", answer.Error
	}
	state, err := json.Marshal(answer.State)
	return string(state), err
}
