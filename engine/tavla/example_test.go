package tavla_test

import (
	"fmt"
	"log"

	"zar/engine/game"
	"zar/engine/tavla"
)

func Example() {
	position, err := tavla.ParsePosition("4HPwATDgc/ABMA", game.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	move, err := position.Resolve("13: 6/5 8/5")
	fmt.Println(move, err)
	fmt.Println(position.After(move))

	_, err = position.Resolve("51: 24/19 6/5")
	fmt.Println(err)
	// Output:
	// 31:8/5,6/5 <nil>
	// sGfwATDgc/ABMA:cAkAAAAAAAAE
	// 24/19: point 19 is blocked by the opponent's gate
}
