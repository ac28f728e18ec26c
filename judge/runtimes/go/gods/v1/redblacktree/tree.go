// Package redblacktree is version 2's tree, untyped.
package redblacktree

import (
	"judge/gods/v1/utils"
	typed "judge/gods/v2/redblacktree"
)

// The tree and its parts.
type (
	Tree     = typed.Tree[any, any]
	Node     = typed.Node[any, any]
	Iterator = typed.Iterator[any, any]
)

// NewWith orders keys by a comparator.
func NewWith(comparator utils.Comparator) *Tree { return typed.NewWith[any, any](comparator) }

// NewWithIntComparator is for keys of type int.
func NewWithIntComparator() *Tree { return NewWith(utils.IntComparator) }

// NewWithStringComparator is for keys of type string.
func NewWithStringComparator() *Tree { return NewWith(utils.StringComparator) }
