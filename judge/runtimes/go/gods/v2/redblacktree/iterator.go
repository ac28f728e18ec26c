package redblacktree

// An Iterator stands on a node, before the first or after the last. It steps by key, so the tree
// may change under it.
type Iterator[K comparable, V any] struct {
	tree    *Tree[K, V]
	node    *Node[K, V]
	isAtEnd bool
}

// Iterator starts before the first node.
func (t *Tree[K, V]) Iterator() *Iterator[K, V] { return t.IteratorAt(nil) }

// IteratorAt starts on a node.
func (t *Tree[K, V]) IteratorAt(node *Node[K, V]) *Iterator[K, V] {
	return &Iterator[K, V]{tree: t, node: node}
}

// Next steps forward, and tells whether it reached a node.
func (i *Iterator[K, V]) Next() bool {
	if i.node != nil {
		_, i.node = i.tree.around(i.node.Key, true)
	} else if !i.isAtEnd {
		i.node = i.tree.Left()
	}
	i.isAtEnd = i.node == nil
	return i.node != nil
}

// Prev steps back, and tells whether it reached a node.
func (i *Iterator[K, V]) Prev() bool {
	if i.node != nil {
		i.node, _ = i.tree.around(i.node.Key, false)
	} else if i.isAtEnd {
		i.node = i.tree.Right()
	}
	i.isAtEnd = false
	return i.node != nil
}

// Begin moves before the first node.
func (i *Iterator[K, V]) Begin() { i.node, i.isAtEnd = nil, false }

// End moves after the last node.
func (i *Iterator[K, V]) End() { i.node, i.isAtEnd = nil, true }

// First moves to the first node, if there is one.
func (i *Iterator[K, V]) First() bool {
	i.Begin()
	return i.Next()
}

// Last moves to the last node, if there is one.
func (i *Iterator[K, V]) Last() bool {
	i.End()
	return i.Prev()
}

// Node is where it stands.
func (i *Iterator[K, V]) Node() *Node[K, V] { return i.node }

// Key is its node's.
func (i *Iterator[K, V]) Key() K { return i.node.Key }

// Value is its node's.
func (i *Iterator[K, V]) Value() V { return i.node.Value }
