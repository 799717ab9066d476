package net

import "errors"

// ShipsNardy is false here, which keeps the browser's download small.
const ShipsNardy = false

func decodeNardy() (*Network, error) {
	return nil, errors.New("the browser build has no network for nardy")
}
