package stepper

import "strconv"

// deltas are numbers that are sent as the difference of each from the one before, which compresses far better.
type deltas []int32

// MarshalJSON implements [encoding/json.Marshaler].
func (d deltas) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 4*len(d)+2), '[')
	previous := int32(0)
	for i, n := range d {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(n-previous), 10)
		previous = n
	}
	return append(text, ']'), nil
}
