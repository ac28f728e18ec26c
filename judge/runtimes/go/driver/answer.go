package driver

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
)

// A Spelling says how to write bytes and runes, which reflection cannot tell from integers.
type Spelling int

const (
	Numbers Spelling = iota
	BytesAsLetters
	Letters
)

// A slice that holds itself would otherwise nest without end.
const mostDepth = 256

// An answer is what a solution returned, as JSON.
type answer struct {
	json     []byte
	spelling Spelling
	depth    int
}

func (a *answer) punctuate(mark byte) {
	a.json = append(a.json, mark)
}

// withoutError drops a last result that is a nil error.
func withoutError(results []reflect.Value) []reflect.Value {
	last := len(results) - 1
	if last < 0 || results[last].Type() != reflect.TypeOf((*error)(nil)).Elem() {
		return results
	} else if !results[last].IsNil() {
		fail("the function returned an error: %v", results[last])
	}
	return results[:last]
}

// writeResults writes several results as a list.
func (a *answer) writeResults(results []reflect.Value) {
	switch results = withoutError(results); len(results) {
	case 0:
		a.json = append(a.json, "null"...)
	case 1:
		a.write(results[0])
	default:
		a.writeEach(len(results), func(index int) { a.write(results[index]) })
	}
}

func (a *answer) write(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Uint8 && a.spelling != Numbers:
		a.writeText(string(rune(value.Uint())))
	case kind == reflect.Int32 && a.spelling == Letters:
		a.writeText(string(rune(value.Int())))
	case value.CanInt():
		a.json = strconv.AppendInt(a.json, value.Int(), 10)
	case value.CanUint():
		a.json = strconv.AppendUint(a.json, value.Uint(), 10)
	case value.CanFloat():
		a.writeFloat(value.Float(), value.Type().Bits())
	case kind == reflect.Bool:
		a.json = strconv.AppendBool(a.json, value.Bool())
	case kind == reflect.String:
		a.writeText(value.String())
	case kind == reflect.Slice || kind == reflect.Array:
		a.writeEach(value.Len(), func(index int) { a.write(value.Index(index)) })
	case kind == reflect.Pointer || kind == reflect.Interface:
		a.writeIndirect(value)
	case value.Type() == reflect.TypeOf(NestedInteger{}):
		a.write(reflect.ValueOf(value.Interface().(NestedInteger).content()))
	default:
		fail("an answer cannot hold a `%s`", typeName(value.Type()))
	}
}

func (a *answer) writeIndirect(value reflect.Value) {
	if value.IsNil() {
		a.writeResults(nil)
	} else if value.Kind() == reflect.Pointer && nodeTypeOf(value.Type()) != nil {
		a.writeNodes(value, nodeTypeOf(value.Type()))
	} else if number, isBig := value.Interface().(bigNumber); isBig {
		a.json = fmt.Append(a.json, number)
	} else {
		a.write(value.Elem())
	}
}

func (a *answer) writeInt(number int) {
	a.json = strconv.AppendInt(a.json, int64(number), 10)
}

func (a *answer) writeFloat(number float64, bits int) {
	switch {
	case math.IsInf(number, 1):
		a.json = append(a.json, "Infinity"...)
	case math.IsInf(number, -1):
		a.json = append(a.json, "-Infinity"...)
	case number == math.Trunc(number) && math.Abs(number) < 1e21:
		a.json = strconv.AppendFloat(a.json, number, 'f', 1, bits)
	default:
		a.json = strconv.AppendFloat(a.json, number, 'g', -1, bits)
	}
}

// writeText keeps bytes that are not UTF-8, so that they cannot pass for a letter.
func (a *answer) writeText(text string) {
	a.punctuate('"')
	for _, next := range []byte(text) {
		switch {
		case next < ' ':
			a.json = fmt.Appendf(a.json, `\u%04x`, next)
		case next == '"' || next == '\\':
			a.json = append(a.json, '\\', next)
		default:
			a.json = append(a.json, next)
		}
	}
	a.punctuate('"')
}

func (a *answer) writeEach(length int, writeItem func(index int)) {
	if a.depth++; a.depth > mostDepth {
		fail("the answer nests more than %d levels deep", mostDepth)
	}
	a.punctuate('[')
	for index := 0; index < length; index++ {
		if index > 0 {
			a.punctuate(',')
		}
		writeItem(index)
	}
	a.punctuate(']')
	a.depth--
}
