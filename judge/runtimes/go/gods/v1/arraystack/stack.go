// Package arraystack is version 2's stack, untyped.
package arraystack

import typed "judge/gods/v2/arraystack"

// A Stack gives back the newest item first.
type Stack = typed.Stack[any]

// New is an empty stack.
func New() *Stack { return typed.New[any]() }
