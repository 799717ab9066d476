//go:build !js

package net

import _ "embed" // the shipped network

// ShipsNardy tells whether this build has a network for long nardy. That for the browser has none.
const ShipsNardy = true

//go:embed nardy.net
var nardyFile []byte

func decodeNardy() (*Network, error) { return Decode(nardyFile) }
