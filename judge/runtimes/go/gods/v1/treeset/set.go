// Package treeset is version 2's set, untyped.
package treeset

import (
	"judge/gods/v1/utils"
	typed "judge/gods/v2/treeset"
)

// A Set holds items in order.
type Set = typed.Set[any]

// NewWith orders items by a comparator.
func NewWith(order utils.Comparator, items ...any) *Set { return typed.NewWith(order, items...) }

// NewWithIntComparator is for items of type int.
func NewWithIntComparator(items ...any) *Set { return NewWith(utils.IntComparator, items...) }

// NewWithStringComparator is for items of type string.
func NewWithStringComparator(items ...any) *Set { return NewWith(utils.StringComparator, items...) }
