package driver

import (
	"strconv"
	"strings"
)

// An input is a cursor in the judge's `name = JSON` lines, whose JSON is compact and well formed.
type input struct {
	rest string
}

func (in *input) skipName() {
	var found bool
	if _, in.rest, found = strings.Cut(in.rest, " = "); !found {
		fail("the function takes more arguments than the case has")
	}
}

func (in *input) peek() byte {
	if in.rest == "" {
		return '\n'
	}
	return in.rest[0]
}

func (in *input) take(wanted byte) bool {
	isThere := in.peek() == wanted
	if isThere {
		in.rest = in.rest[1:]
	}
	return isThere
}

// hasItem steps to a list's next item, or past its end.
func (in *input) hasItem() bool {
	in.take(',')
	return !in.take(']')
}

// countItems is the length of the list that starts here.
func (in *input) countItems() int {
	if in.rest[1] == ']' {
		return 0
	}
	count := 1
	for index, depth := 1, 1; depth > 0; index++ {
		switch in.rest[index] {
		case '"':
			index = in.closingQuote(index)
		case '[':
			depth++
		case ']':
			depth--
		case ',':
			if depth == 1 {
				count++
			}
		}
	}
	return count
}

// word takes a number, a boolean or null, as it is written.
func (in *input) word() string {
	if next := in.peek(); next == '[' || next == '"' {
		panic(in.misfit())
	}
	end := 0
	for end < len(in.rest) && in.rest[end] != ',' && in.rest[end] != ']' && in.rest[end] != '\n' {
		end++
	}
	word := in.rest[:end]
	in.rest = in.rest[end:]
	return word
}

// text takes a string. The judge escapes only in ways that Go does too.
func (in *input) text() string {
	end := in.closingQuote(0) + 1
	text, err := strconv.Unquote(in.rest[:end])
	if err != nil {
		panic(in.misfit())
	}
	in.rest = in.rest[end:]
	return text
}

// misfit describes a value that starts here and is of the wrong kind.
func (in *input) misfit() misfit {
	switch in.peek() {
	case '[':
		return "a list"
	case '"':
		return "a string"
	}
	return misfit(in.word())
}

func (in *input) closingQuote(opening int) int {
	index := opening + 1
	for ; in.rest[index] != '"'; index++ {
		if in.rest[index] == '\\' {
			index++
		}
	}
	return index
}
