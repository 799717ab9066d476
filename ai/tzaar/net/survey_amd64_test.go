package net

import (
	"testing"

	"zar/ai/internal/cpu"
	"zar/engine/tzaarhex"
)

func TestTheAVX2SurveyAgreesEvenWhereItIsNotTheOneInUse(t *testing.T) {
	if !cpu.Has.AVX2 {
		t.Skip("this CPU has no AVX2")
	}
	compareSurvey(t, func(b *tzaarhex.Board, s *survey, out *[256]Feature) { surveyAVX2(b.Cells(), hex, s, out, axes) })
}
