// Libzar is zar as a C library, which "make lib" builds. zar.h describes it.
// It is the only package that uses cgo, and it holds nothing but the calls across.
package main

/*
#include <stdint.h>
#include <stdlib.h>
*/
import "C"

import (
	"unsafe"

	"zar/cmd/libzar/internal/handles"
)

var engines handles.Table

//export zar_open
func zar_open(options *C.char, failure **C.char) C.uint64_t {
	handle, refusal := engines.Open(C.GoString(options))
	if failure != nil {
		*failure = nil
	}
	if failure != nil && handle == 0 {
		*failure = C.CString(refusal)
	}
	return C.uint64_t(handle)
}

//export zar_call
func zar_call(handle C.uint64_t, method, request *C.char) *C.char {
	return C.CString(engines.Call(uint64(handle), C.GoString(method), C.GoString(request)))
}

//export zar_cancel
func zar_cancel(handle C.uint64_t) { engines.Cancel(uint64(handle)) }

//export zar_free
func zar_free(text *C.char) { C.free(unsafe.Pointer(text)) }

//export zar_close
func zar_close(handle C.uint64_t) { engines.Close(uint64(handle)) }

func main() {}
