// Package arraystack is a stack.
package arraystack

import "slices"

// A Stack gives back the newest item first.
type Stack[T comparable] struct {
	items []T
}

// New is an empty stack.
func New[T comparable]() *Stack[T] { return &Stack[T]{} }

// Push puts an item on top.
func (s *Stack[T]) Push(item T) { s.items = append(s.items, item) }

// Peek is the top item.
func (s *Stack[T]) Peek() (item T, found bool) {
	if s.Empty() {
		return item, false
	}
	return s.items[len(s.items)-1], true
}

// Pop takes the top item off.
func (s *Stack[T]) Pop() (item T, found bool) {
	item, found = s.Peek()
	s.items = s.items[:max(0, len(s.items)-1)]
	return item, found
}

// Values lists the items from the top down.
func (s *Stack[T]) Values() []T {
	items := slices.Clone(s.items)
	slices.Reverse(items)
	return items
}

// Size counts the items.
func (s *Stack[T]) Size() int { return len(s.items) }

// Empty tells whether the stack has nothing on it.
func (s *Stack[T]) Empty() bool { return len(s.items) == 0 }

// Clear empties the stack.
func (s *Stack[T]) Clear() { s.items = nil }
