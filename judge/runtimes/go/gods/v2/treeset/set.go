// Package treeset is a sorted set.
package treeset

import (
	"cmp"
	"judge/gods/v2/redblacktree"
	"judge/gods/v2/utils"
	"slices"
)

// A Set is a tree that maps each item to itself.
type Set[T comparable] struct {
	redblacktree.Tree[T, T]
}

// New orders items by `<`.
func New[T cmp.Ordered](items ...T) *Set[T] { return NewWith[T](cmp.Compare[T], items...) }

// NewWith orders items by a comparator.
func NewWith[T comparable](comparator utils.Comparator[T], items ...T) *Set[T] {
	set := &Set[T]{redblacktree.Tree[T, T]{Comparator: comparator}}
	set.Add(items...)
	return set
}

// Add puts each item in.
func (s *Set[T]) Add(items ...T) {
	for _, item := range items {
		s.Put(item, item)
	}
}

// Remove takes each item out.
func (s *Set[T]) Remove(items ...T) {
	for _, item := range items {
		s.Tree.Remove(item)
	}
}

// Contains tells whether all the items are in.
func (s *Set[T]) Contains(items ...T) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return s.GetNode(item) == nil })
}

// Each visits the items in order, each with its index.
func (s *Set[T]) Each(visit func(int, T)) {
	for index, item := range s.Values() {
		visit(index, item)
	}
}
