package fit

import (
	"math"
	"math/rand/v2"
	"testing"

	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaarhex"
)

// No sum of one weight for each feature can tell whether two of them agree, so this needs the gates.
func TestTheModelLearnsWhatNoPlainSumCould(t *testing.T) {
	model := NewModel(net.Blank(net.Header{Game: "tzaar"}))
	model.Randomise(rand.New(rand.NewPCG(1, 1)))
	var samples []Sample
	for i := range net.Feature(64) {
		a, b := i&1, i>>1&1
		samples = append(samples, Sample{Features: []net.Feature{a, 2 + b}, Target: 0.2 + 0.6*float32(a^b)})
	}
	before := model.RMSE(samples)
	for range 600 {
		model.Learn(samples, 0.005)
	}
	if after := model.RMSE(samples); before < 0.29 || after > 0.01 {
		t.Errorf("the error goes from %v to %v", before, after)
	}
}

func TestTheRoundedNetworkJudgesAsTheModelDoes(t *testing.T) {
	header := net.Header{Game: "tzaar-hex"}
	model := NewModel(net.Blank(header))
	model.Randomise(rand.New(rand.NewPCG(1, 1)))
	start, _ := tzaarhex.Game{}.Start(game.Setup{Seed: "1"})
	board := start.(tzaarhex.Position).Board()
	features, eval := net.HexFeatures(nil, &board)
	for range 300 {
		model.Learn([]Sample{{features, eval.Head, 0.8}}, 0.0003)
	}
	score := net.NewHexEvaluator(model.Network(header, 1)).Evaluate(&board).Score
	if got := Expectation(int(score)); got < 0.78 || got > 0.82 {
		t.Errorf("the network expects %v, and was taught 0.8", got)
	}
}

func TestTheKernelsInUseAgreeWithThePlainOnes(t *testing.T) {
	type state struct {
		rows  [8]vector
		logit float32
	}
	var fast state
	random := rand.New(rand.NewPCG(1, 1))
	for r := range fast.rows {
		for i := range net.Width {
			fast.rows[r][i] = 6 * (random.Float32() - 0.3) // sums reach both clips, and the pull
		}
	}
	plain, features, rule := fast, []net.Feature{0, 1, 1, 2}, newStep(0.5, 3)
	r := &fast.rows
	gather(&r[3], r[:], features)
	fast.logit = activate(&r[4], &r[3], &r[5])
	backward(&r[3], &r[4], &r[5], &r[6], 0.25)
	scatter(&r[3], r[:], features)
	r[7] = vector{}
	adam(&r[0], &r[1], &r[2], &r[7], &rule)
	r = &plain.rows
	gatherGo(&r[3], r[:], features)
	plain.logit = activateGo(&r[4], &r[3], &r[5])
	backwardGo(&r[3], &r[4], &r[5], &r[6], 0.25)
	scatterGo(&r[3], r[:], features)
	r[7] = vector{}
	adamGo(&r[0], &r[1], &r[2], &r[7], &rule)

	same := func(what string, got, want float32) {
		if !(math.Abs(float64(got-want)) <= 1e-4*(1+math.Abs(float64(want)))) {
			t.Fatalf("%s is %v, want %v", what, got, want)
		}
	}
	same("the logit", fast.logit, plain.logit)
	for r := range fast.rows {
		for i := range net.Width {
			same("a weight", fast.rows[r][i], plain.rows[r][i])
		}
	}
}
