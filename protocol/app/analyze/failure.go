package analyze

import (
	"cmp"
	"errors"
	"fmt"
)

// Code tells a program why a request was refused.
type Code string

// The codes.
const (
	BadJSON      Code = "bad_json"
	UnknownField Code = "unknown_field"
	BadValue     Code = "bad_value"
	Forbidden    Code = "forbidden"
	NotFound     Code = "not_found"
	TooLarge     Code = "too_large"
	TooSlow      Code = "too_slow"
	Busy         Code = "busy"
	Stopped      Code = "stopped"
	Internal     Code = "internal"
)

// Failure is the answer to a request that was refused.
type Failure struct {
	// Message says to a person what is wrong.
	Message string `json:"error"`
	Code    Code   `json:"code"`
	// Field is the part of the request that is at fault, like "dice" or "board.p1". It is "body" for the whole.
	Field string `json:"field"`
}

func (f *Failure) Error() string { return f.Message }

// Failf returns a failure. A field without a name is a fault of the body.
func Failf(code Code, field, format string, args ...any) *Failure {
	return &Failure{Message: fmt.Sprintf(format, args...), Code: code, Field: cmp.Or(field, "body")}
}

// Blame makes an error a bad value of a field, unless it is nil or names its field already.
func Blame(field string, err error) error {
	if err == nil || errors.As(err, new(*Failure)) {
		return err
	}
	return Failf(BadValue, field, "%v", err)
}

// FailureOf returns the failure that an error is. Any other error is the fault of no field.
func FailureOf(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	return Failf(Internal, "body", "%v", err)
}
