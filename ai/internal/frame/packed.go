package frame

// Packed writes numbers whose count the reader knows, so that small ones compress well. Each
// is doubled, or doubled and inverted if negative. All low bytes come first, and then all high bytes.
func (w *Writer) Packed(numbers []int16) {
	for _, shift := range [...]int{0, 8} {
		for _, n := range numbers {
			w.data = append(w.data, byte(uint16(n<<1^n>>15)>>shift))
		}
	}
}

// Packed reads n numbers that [Writer.Packed] wrote.
func (r *Reader) Packed(n int) []int16 {
	raw := r.Raw(2 * n)
	numbers := make([]int16, len(raw)/2)
	low, high := raw[:len(numbers)], raw[len(numbers):][:len(numbers)]
	for i := range numbers {
		folded := uint16(low[i]) | uint16(high[i])<<8
		numbers[i] = int16(folded>>1 ^ -(folded & 1))
	}
	return numbers
}
