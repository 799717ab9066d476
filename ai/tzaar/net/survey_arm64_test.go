package net

import (
	"testing"

	"zar/engine/tzaarhex"
)

func TestTheNEONSurveyAgreesWithThePlainOne(t *testing.T) {
	compareSurvey(t, func(b *tzaarhex.Board, s *survey, out *[256]Feature) {
		surveyNEON(b.Cells(), hex, s, out, axes, b.Occupied())
	})
}
