// Package redblacktree is a sorted map whose nodes are open to the caller. Despite its name it
// is balanced by height.
package redblacktree

import (
	"cmp"
	"judge/gods/v2/utils"
)

// A Tree maps keys to values, in the order of its Comparator.
type Tree[K comparable, V any] struct {
	Root       *Node[K, V]
	Comparator utils.Comparator[K]
	size       int
}

// New orders keys by `<`.
func New[K cmp.Ordered, V any]() *Tree[K, V] { return NewWith[K, V](cmp.Compare[K]) }

// NewWith orders keys by a comparator.
func NewWith[K comparable, V any](comparator utils.Comparator[K]) *Tree[K, V] {
	return &Tree[K, V]{Comparator: comparator}
}

// Put adds a key, or replaces it and its value.
func (t *Tree[K, V]) Put(key K, value V) {
	t.Root = t.put(t.Root, key, value)
	t.Root.Parent = nil
}

func (t *Tree[K, V]) put(node *Node[K, V], key K, value V) *Node[K, V] {
	if node == nil {
		t.size++
		return &Node[K, V]{Key: key, Value: value, height: 1}
	}
	if order := t.Comparator(key, node.Key); order < 0 {
		node.Left = t.put(node.Left, key, value)
	} else if order > 0 {
		node.Right = t.put(node.Right, key, value)
	} else {
		node.Key, node.Value = key, value
	}
	return node.balanced()
}

// Remove does nothing if the key is absent.
func (t *Tree[K, V]) Remove(key K) {
	if t.Root = t.remove(t.Root, key); t.Root != nil {
		t.Root.Parent = nil
	}
}

func (t *Tree[K, V]) remove(node *Node[K, V], key K) *Node[K, V] {
	if node == nil {
		return nil
	}
	if order := t.Comparator(key, node.Key); order < 0 {
		node.Left = t.remove(node.Left, key)
	} else if order > 0 {
		node.Right = t.remove(node.Right, key)
	} else {
		t.size--
		return node.withoutRoot()
	}
	return node.balanced()
}

// GetNode is nil if the key is absent.
func (t *Tree[K, V]) GetNode(key K) *Node[K, V] {
	if node, found := t.Ceiling(key); found && t.Comparator(key, node.Key) == 0 {
		return node
	}
	return nil
}

// Get is the key's value.
func (t *Tree[K, V]) Get(key K) (value V, found bool) {
	if node := t.GetNode(key); node != nil {
		return node.Value, true
	}
	return value, false
}

// Floor is the last node that is not after the key.
func (t *Tree[K, V]) Floor(key K) (*Node[K, V], bool) {
	node, _ := t.around(key, true)
	return node, node != nil
}

// Ceiling is the first node that is not before the key.
func (t *Tree[K, V]) Ceiling(key K) (*Node[K, V], bool) {
	_, node := t.around(key, false)
	return node, node != nil
}

// around finds the nodes on each side of a cut, which is just after the key or just before it.
func (t *Tree[K, V]) around(key K, cutsAfter bool) (before, after *Node[K, V]) {
	for node := t.Root; node != nil; {
		if order := t.Comparator(key, node.Key); order > 0 || order == 0 && cutsAfter {
			before, node = node, node.Right
		} else {
			after, node = node, node.Left
		}
	}
	return before, after
}

// Left is the first node, or nil.
func (t *Tree[K, V]) Left() *Node[K, V] { return t.Root.first() }

// Right is the last node, or nil.
func (t *Tree[K, V]) Right() *Node[K, V] {
	node := t.Root
	for node != nil && node.Right != nil {
		node = node.Right
	}
	return node
}

// Keys lists the keys in order.
func (t *Tree[K, V]) Keys() []K {
	keys := make([]K, 0, t.size)
	t.Root.each(func(node *Node[K, V]) { keys = append(keys, node.Key) })
	return keys
}

// Values lists the values in their keys' order.
func (t *Tree[K, V]) Values() []V {
	values := make([]V, 0, t.size)
	t.Root.each(func(node *Node[K, V]) { values = append(values, node.Value) })
	return values
}

// Size counts the keys.
func (t *Tree[K, V]) Size() int { return t.size }

// Empty tells whether there is no key.
func (t *Tree[K, V]) Empty() bool { return t.size == 0 }

// Clear removes every key.
func (t *Tree[K, V]) Clear() { t.Root, t.size = nil, 0 }
