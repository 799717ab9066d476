;; The kernels in WebAssembly's 128-bit SIMD. This is a text/template, for its unrolled loops:
;; cmd/zar-wasm/internal/generate expands it, and sets_wasm.go calls the result.
;;
;; A chunk is 16 vectors, and x86 has too few registers for that. So each kernel works on
;; eight at a time: $s0 to $s3 are four vectors of openers, and $s4 to $s7 their signals.

{{define "sums"}}{{range 8}}(local $s{{.}} v128){{end}}{{end}}
{{define "place"}}offset={{if lt . 4}}{{times . 16}}{{else}}{{times . 16 | plus 64}}{{end}}{{end}}

{{define "load base"}}
  (local.set $row (i32.add (local.get $base) (local.get $half)))
  {{range 8}}(local.set $s{{.}} (v128.load {{template "place" .}} (local.get $row))){{end}}
{{end}}

;; Adds the entries' rows to the base.
{{define "sum"}}
  {{template "load base"}}
  (local.set $entry (local.get $entries))
  (local.set $end (i32.add (local.get $entries) (i32.shl (local.get $count) (i32.const 2))))
  (if (local.get $count) (then (loop $next
    (local.set $row (i32.add (local.get $rows) (i32.shl (i32.load16_u (local.get $entry)) (i32.const 8))))
    ;; The least value must subtract with wraparound, where the multiplication would saturate.
    (if (i32.eq (i32.load16_u offset=2 (local.get $entry)) (i32.const 0x8000))
      (then
        {{range 8}}(local.set $s{{.}} (i16x8.sub (local.get $s{{.}}) (v128.load {{template "place" .}} (local.get $row)))){{end}})
      (else
        (local.set $value (v128.load16_splat offset=2 (local.get $entry)))
        {{range 8}}
        (local.set $s{{.}} (i16x8.add (local.get $s{{.}})
          (i16x8.q15mulr_sat_s (v128.load {{template "place" .}} (local.get $row)) (local.get $value))))
        {{end}}))
    (br_if $next (i32.ne (local.tee $entry (i32.add (local.get $entry) (i32.const 4))) (local.get $end))))))
{{end}}

{{define "twice"}}(local.set $s{{.}} (i16x8.add_sat_s (local.get $s{{.}}) (local.get $s{{.}}))){{end}}

;; Leaves on the stack what an opener lets through.
{{define "gated"}}
  (local.set $s{{.}} (i16x8.max_s (local.get $s{{.}}) (v128.const i64x2 0 0)))
  {{template "twice" .}}{{template "twice" .}}{{template "twice" (plus . 4)}}{{template "twice" (plus . 4)}}
  (i16x8.q15mulr_sat_s (local.get $s{{.}}) (local.get $s{{plus . 4}}))
{{end}}

{{define "next half"}}
  (br_if $halves (i32.ne (local.tee $half (i32.add (local.get $half) (i32.const 64))) (i32.const 128)))
{{end}}

(func (export "accumulate") (param $dst i32) (param $base i32) (param $rows i32) (param $entries i32) (param $count i32)
  (local $half i32) (local $row i32) (local $entry i32) (local $end i32) (local $value v128) {{template "sums"}}
  (loop $halves
    {{template "sum"}}
    {{range 8}}(v128.store {{template "place" .}} (local.get $dst) (local.get $s{{.}})){{end}}
    {{advance "dst" 64}} {{advance "rows" 64}}
    {{template "next half"}}))

(func (export "gate") (param $dst i32) (param $base i32) (param $rows i32) (param $entries i32) (param $count i32)
  (local $half i32) (local $row i32) (local $entry i32) (local $end i32) (local $value v128) {{template "sums"}}
  (loop $halves
    {{template "sum"}}
    {{range 4}}(local.get $dst) {{template "gated" .}} (v128.store offset={{times . 16}}){{end}}
    {{advance "dst" 64}} {{advance "rows" 64}}
    {{template "next half"}}))

;; For each board, $busy lists the pairs of inputs that are not zero: the pair, and where its weights are.
(func (export "layer") (param $dst i32) (param $src i32) (param $weights i32) (param $length i32) (param $inputs i32) (param $outputs i32) (param $busy i32)
  (local $last i32) (local $stride i32) (local $at i32) (local $pair i32) (local $end i32) (local $entry i32)
  (local $out i32) (local $part i32) (local $row i32) (local $value v128) {{template "sums"}}
  (local.set $last (i32.add (local.get $src) (i32.shl (local.get $length) (i32.const 1))))
  (local.set $stride (i32.shl (local.get $inputs) (i32.const 7)))
  (if (local.get $length) (then (loop $boards
    (local.set $at (i32.const 0))
    (local.set $end (local.get $busy))
    (loop $pairs
      {{range 8}}
      (i32.store (local.get $end) (local.tee $pair (i32.load offset={{times . 4}} (local.get $src))))
      (i32.store offset=4 (local.get $end) (i32.add (local.get $at) (i32.const {{times . 256}})))
      (local.set $end (i32.add (local.get $end) (i32.shl (i32.ne (local.get $pair) (i32.const 0)) (i32.const 3))))
      {{end}}
      {{advance "src" 32}} {{advance "at" 2048}}
      (br_if $pairs (i32.ne (local.get $at) (local.get $stride))))
    (local.set $out (i32.const 0))
    (loop $parts
      (local.set $part (i32.add
        (i32.add (local.get $weights) (i32.mul (i32.shr_u (local.get $out) (i32.const 6)) (local.get $stride)))
        (i32.shl (i32.and (local.get $out) (i32.const 32)) (i32.const 2))))
      {{range 8}}(local.set $s{{.}} (v128.const i32x4 2048 2048 2048 2048)){{end}}
      (if (i32.ne (local.tee $entry (local.get $busy)) (local.get $end)) (then (loop $next
        (local.set $value (v128.load32_splat (local.get $entry)))
        (local.set $row (i32.add (local.get $part) (i32.load offset=4 (local.get $entry))))
        {{range 8}}
        (local.set $s{{.}} (i32x4.add (local.get $s{{.}}) (i32x4.dot_i16x8_s (v128.load offset={{times . 16}} (local.get $row)) (local.get $value))))
        {{end}}
        (br_if $next (i32.ne (local.tee $entry (i32.add (local.get $entry) (i32.const 8))) (local.get $end))))))
      {{range 4}}
      (v128.store offset={{times . 16}} (local.get $dst) (i16x8.max_s (v128.const i64x2 0 0) (i16x8.narrow_i32x4_s
        (i32x4.shr_s (local.get $s{{times . 2}}) (i32.const 12))
        (i32x4.shr_s (local.get $s{{times . 2 | plus 1}}) (i32.const 12)))))
      {{end}}
      {{advance "dst" 64}} {{advance "out" 32}}
      (br_if $parts (i32.ne (local.get $out) (local.get $outputs))))
    (br_if $boards (i32.ne (local.get $src) (local.get $last)))))))

(func (export "head") (param $dst i32) (param $src i32) (param $weights i32) (param $inputs i32)
  (local $value v128) (local $s0 v128) (local $s1 v128)
  (loop $next
    {{range $pair := 4}}
    (local.set $value (v128.load32_splat offset={{times $pair 4}} (local.get $src)))
    {{range 2}}
    (local.set $s{{.}} (i32x4.add (local.get $s{{.}})
      (i32x4.dot_i16x8_s (v128.load offset={{times $pair 2 | plus . | times 16}} (local.get $weights)) (local.get $value))))
    {{end}}{{end}}
    {{advance "src" 16}} {{advance "weights" 128}} {{advance "inputs" -8}}
    (br_if $next (local.get $inputs)))
  (v128.store (local.get $dst) (local.get $s0))
  (v128.store offset=16 (local.get $dst) (local.get $s1)))

(func (export "rank") (param $scores i32) (param $moves i32) (param $base i32) (param $head i32) (param $rows i32) (param $picks i32) (param $perMove i32)
  (local $half i32) (local $row i32) (local $pick i32) (local $end i32) (local $total v128) {{template "sums"}}
  (if (local.get $moves) (then (loop $eachMove
    (local.set $end (i32.add (local.get $picks) (i32.shl (local.get $perMove) (i32.const 1))))
    (local.set $total (v128.const i64x2 0 0))
    (local.set $half (i32.const 0))
    (loop $halves
      {{template "load base"}}
      (local.set $pick (local.get $picks))
      (loop $next
        (local.set $row (i32.add (i32.add (local.get $rows) (local.get $half)) (i32.shl (i32.load16_u (local.get $pick)) (i32.const 8))))
        {{range 8}}(local.set $s{{.}} (i16x8.add (local.get $s{{.}}) (v128.load {{template "place" .}} (local.get $row)))){{end}}
        (br_if $next (i32.ne (local.tee $pick (i32.add (local.get $pick) (i32.const 2))) (local.get $end))))
      (local.set $row (i32.add (local.get $head) (local.get $half)))
      (local.get $total)
      {{range 4}}{{template "gated" .}} (v128.load offset={{times . 16}} (local.get $row)) i32x4.dot_i16x8_s i32x4.add{{end}}
      (local.set $total)
      {{template "next half"}})
    (i32.store (local.get $scores) (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $total)) (i32x4.extract_lane 1 (local.get $total)))
      (i32.add (i32x4.extract_lane 2 (local.get $total)) (i32x4.extract_lane 3 (local.get $total)))))
    (local.set $picks (local.get $end))
    {{advance "scores" 4}} {{advance "moves" -1}}
    (br_if $eachMove (local.get $moves))))))
