// Package priorityqueue is a binary heap.
package priorityqueue

import (
	"cmp"
	"judge/gods/v2/utils"
	"slices"
)

// A Queue gives back the least item first.
type Queue[T comparable] struct {
	Comparator utils.Comparator[T]
	heap       []T
}

// New orders items by `<`.
func New[T cmp.Ordered]() *Queue[T] { return NewWith[T](cmp.Compare[T]) }

// NewWith orders items by a comparator.
func NewWith[T comparable](comparator utils.Comparator[T]) *Queue[T] {
	return &Queue[T]{Comparator: comparator}
}

// Enqueue adds an item.
func (q *Queue[T]) Enqueue(item T) {
	q.heap = append(q.heap, item)
	for child := len(q.heap) - 1; child > 0 && q.promote(child); {
		child = (child - 1) / 2
	}
}

// Dequeue takes the least item out.
func (q *Queue[T]) Dequeue() (least T, found bool) {
	if least, found = q.Peek(); !found {
		return least, false
	}
	last := len(q.heap) - 1
	q.heap[0], q.heap = q.heap[last], q.heap[:last]
	for child := 1; child < last; child = 2*child + 1 {
		if child+1 < last && q.Comparator(q.heap[child], q.heap[child+1]) > 0 {
			child++
		}
		if !q.promote(child) {
			break
		}
	}
	return least, true
}

// promote swaps an item with its parent if that is greater.
func (q *Queue[T]) promote(child int) bool {
	parent := (child - 1) / 2
	isLess := q.Comparator(q.heap[parent], q.heap[child]) > 0
	if isLess {
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
	}
	return isLess
}

// Peek is the least item.
func (q *Queue[T]) Peek() (least T, found bool) {
	if len(q.heap) > 0 {
		least, found = q.heap[0], true
	}
	return least, found
}

// Values lists the items, the least first.
func (q *Queue[T]) Values() []T {
	items := slices.Clone(q.heap)
	slices.SortFunc(items, q.Comparator)
	return items
}

// Clear empties the queue.
func (q *Queue[T]) Clear() { q.heap = nil }

// Empty tells whether nothing waits.
func (q *Queue[T]) Empty() bool { return q.Size() == 0 }

// Size counts what waits.
func (q *Queue[T]) Size() int { return len(q.heap) }
