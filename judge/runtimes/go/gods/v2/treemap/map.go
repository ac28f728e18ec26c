// Package treemap is a sorted map.
package treemap

import (
	"cmp"
	"judge/gods/v2/redblacktree"
	"judge/gods/v2/utils"
)

// A Map is a tree whose searches give keys and values instead of nodes.
type Map[K comparable, V any] struct {
	redblacktree.Tree[K, V]
}

// New orders keys by `<`.
func New[K cmp.Ordered, V any]() *Map[K, V] { return NewWith[K, V](cmp.Compare[K]) }

// NewWith orders keys by a comparator.
func NewWith[K comparable, V any](comparator utils.Comparator[K]) *Map[K, V] {
	return &Map[K, V]{redblacktree.Tree[K, V]{Comparator: comparator}}
}

// Min is the first entry.
func (m *Map[K, V]) Min() (K, V, bool) { return entry(m.Left(), !m.Empty()) }

// Max is the last entry.
func (m *Map[K, V]) Max() (K, V, bool) { return entry(m.Right(), !m.Empty()) }

// Floor is the last entry that is not after the key.
func (m *Map[K, V]) Floor(key K) (K, V, bool) { return entry(m.Tree.Floor(key)) }

// Ceiling is the first entry that is not before the key.
func (m *Map[K, V]) Ceiling(key K) (K, V, bool) { return entry(m.Tree.Ceiling(key)) }

// Each visits the entries in order.
func (m *Map[K, V]) Each(visit func(K, V)) {
	for place := m.Iterator(); place.Next(); {
		visit(place.Key(), place.Value())
	}
}

func entry[K comparable, V any](node *redblacktree.Node[K, V], found bool) (K, V, bool) {
	if !found {
		node = new(redblacktree.Node[K, V])
	}
	return node.Key, node.Value, found
}
