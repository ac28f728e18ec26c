package driver

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// arguments reads values straight into the types that a solution declares.
type arguments struct {
	input
}

// A bigNumber is one of math/big's, which need not be linked to be read and written.
type bigNumber interface {
	UnmarshalText([]byte) error
	Sign() int
}

func (a *arguments) read(kind reflect.Type, what string) reflect.Value {
	defer func() {
		switch found := recover().(type) {
		case nil:
		case misfit:
			fail("%s does not fit `%s`: it holds %s", what, typeName(kind), found)
		default:
			panic(found)
		}
	}()
	if object, isAsked := objectAs(kind); isAsked {
		a.word()
		return object
	}
	value := reflect.New(kind).Elem()
	a.fill(value)
	return value
}

func next[Value any](a *arguments) (value Value) {
	a.fill(reflect.ValueOf(&value).Elem())
	return value
}

func typeName(kind reflect.Type) string {
	return strings.NewReplacer("main.", "", "driver.", "", "uint8", "byte").Replace(kind.String())
}

func (a *arguments) fill(target reflect.Value) {
	switch kind := target.Kind(); {
	case target.CanInt() || target.CanUint():
		a.fillInteger(target)
	case target.CanFloat():
		word := a.word()
		number, err := strconv.ParseFloat(word, target.Type().Bits())
		require(err == nil, word)
		target.SetFloat(number)
	case kind == reflect.Bool:
		word := a.word()
		require(word == "true" || word == "false", word)
		target.SetBool(word == "true")
	case kind == reflect.String:
		target.SetString(a.readText())
	case a.peek() == 'n' && kind != reflect.Array && kind != reflect.Struct:
		a.word()
	case kind == reflect.Slice || kind == reflect.Array:
		a.fillList(target)
	case kind == reflect.Pointer:
		a.fillPointer(target)
	case kind == reflect.Interface && target.NumMethod() == 0:
		value := reflect.New(reflect.TypeOf(a.naturalValue())).Elem()
		a.fill(value)
		target.Set(value)
	case target.Type() == reflect.TypeOf(NestedInteger{}):
		target.Addr().Interface().(*NestedInteger).fill(a)
	default:
		panic(a.misfit())
	}
}

// naturalValue has the type for the next value, which is declared as no more than `any`.
func (a *arguments) naturalValue() any {
	switch ahead := a.input; ahead.peek() {
	case '[':
		return []any{}
	case '"':
		return ""
	case 't', 'f':
		return false
	default:
		if strings.ContainsAny(ahead.word(), ".eIN") {
			return 0.0
		}
		return 0
	}
}

// fillInteger also takes a letter for a byte or a rune.
func (a *arguments) fillInteger(target reflect.Value) {
	var word string
	if kind := target.Kind(); a.peek() == '"' && (kind == reflect.Uint8 || kind == reflect.Int32) {
		letter := a.readLetter()
		require(kind == reflect.Int32 || letter < utf8.RuneSelf, "a letter of several bytes")
		word = strconv.Itoa(int(letter))
	} else {
		word = a.word()
	}
	if setInteger(target, word) {
		return
	}
	number, err := strconv.ParseFloat(word, 64)
	isWhole := err == nil && number == math.Trunc(number) && strings.ContainsAny(word, ".e")
	require(isWhole && setInteger(target, strconv.FormatFloat(number, 'f', 0, 64)), word)
}

func setInteger(target reflect.Value, digits string) bool {
	if target.CanInt() {
		number, err := strconv.ParseInt(digits, 10, target.Type().Bits())
		target.SetInt(number)
		return err == nil
	}
	number, err := strconv.ParseUint(digits, 10, target.Type().Bits())
	target.SetUint(number)
	return err == nil
}

func (a *arguments) readLetter() rune {
	if a.peek() != '"' {
		panic(a.misfit())
	}
	text := a.text()
	letter, size := utf8.DecodeRuneInString(text)
	if size == 0 || size < len(text) {
		panic(misfit("a string of length " + strconv.Itoa(utf8.RuneCountInString(text))))
	}
	return letter
}

// readText also takes a row of letters.
func (a *arguments) readText() string {
	if a.peek() == '"' {
		return a.text()
	} else if !a.take('[') {
		panic(a.misfit())
	}
	var text strings.Builder
	for a.hasItem() {
		text.WriteRune(a.readLetter())
	}
	return text.String()
}

// fillList also takes a string, as the list of its letters.
func (a *arguments) fillList(target reflect.Value) {
	list := a
	if a.peek() == '"' {
		text := a.text()
		if target.Type() == reflect.TypeOf([]byte{}) {
			target.SetBytes([]byte(text)[:len(text):len(text)])
			return
		}
		letters := answer{spelling: Letters}
		letters.write(reflect.ValueOf([]rune(text)))
		list = &arguments{input{rest: string(letters.json)}}
	} else if a.peek() != '[' {
		panic(a.misfit())
	}
	if count := list.countItems(); target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), count, count))
	} else if count != target.Len() {
		panic(misfit("a list of length " + strconv.Itoa(count)))
	}
	list.take('[')
	for index := 0; list.hasItem(); index++ {
		list.fill(target.Index(index))
	}
}

func (a *arguments) fillPointer(target reflect.Value) {
	if kind := nodeTypeOf(target.Type()); kind != nil {
		word := a.word()
		link, err := strconv.Atoi(word)
		require(err == nil, word)
		target.Set(kind.node(link))
		return
	}
	target.Set(reflect.New(target.Type().Elem()))
	if number, isBig := target.Interface().(bigNumber); isBig {
		word := a.word()
		require(number.UnmarshalText([]byte(word)) == nil, word)
	} else {
		a.fill(target.Elem())
	}
}

func require(fits bool, found string) {
	if !fits {
		panic(misfit(found))
	}
}
