// Package priorityqueue is version 2's queue, untyped.
package priorityqueue

import (
	"judge/gods/v1/utils"
	typed "judge/gods/v2/priorityqueue"
)

// A Queue gives back the least item first.
type Queue = typed.Queue[any]

// NewWith orders items by a comparator.
func NewWith(comparator utils.Comparator) *Queue { return typed.NewWith(comparator) }
