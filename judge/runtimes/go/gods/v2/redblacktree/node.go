package redblacktree

// A Node holds one key and its value.
type Node[K comparable, V any] struct {
	Key                 K
	Value               V
	Left, Right, Parent *Node[K, V]
	height              int
}

// Size counts the nodes of the subtree, one by one.
func (n *Node[K, V]) Size() (size int) {
	n.each(func(*Node[K, V]) { size++ })
	return size
}

func (n *Node[K, V]) each(visit func(*Node[K, V])) {
	for ; n != nil; n = n.Right {
		n.Left.each(visit)
		visit(n)
	}
}

func (n *Node[K, V]) first() *Node[K, V] {
	for n != nil && n.Left != nil {
		n = n.Left
	}
	return n
}

func (n *Node[K, V]) levels() int {
	if n == nil {
		return 0
	}
	return n.height
}

func (n *Node[K, V]) over(left, right *Node[K, V]) *Node[K, V] {
	n.Left, n.Right, n.height = left, right, 1+max(left.levels(), right.levels())
	if left != nil {
		left.Parent = n
	}
	if right != nil {
		right.Parent = n
	}
	return n
}

func (n *Node[K, V]) rotatedLeft() *Node[K, V] {
	top := n.Right
	return top.over(n.over(n.Left, top.Left), top.Right)
}

func (n *Node[K, V]) rotatedRight() *Node[K, V] {
	top := n.Left
	return top.over(top.Left, n.over(top.Right, n.Right))
}

// balanced mends a subtree whose sides differ in height by two at most.
func (n *Node[K, V]) balanced() *Node[K, V] {
	switch n.Left.levels() - n.Right.levels() {
	case 2:
		if n.Left.Right.levels() > n.Left.Left.levels() {
			n.Left = n.Left.rotatedLeft()
		}
		return n.rotatedRight()
	case -2:
		if n.Right.Left.levels() > n.Right.Right.levels() {
			n.Right = n.Right.rotatedRight()
		}
		return n.rotatedLeft()
	}
	return n.over(n.Left, n.Right)
}

// withoutRoot moves nodes and not keys, so a node that the caller holds keeps its key.
func (n *Node[K, V]) withoutRoot() *Node[K, V] {
	if n.Right == nil {
		return n.Left
	}
	successor := n.Right.first()
	return successor.over(n.Left, n.Right.withoutFirst()).balanced()
}

func (n *Node[K, V]) withoutFirst() *Node[K, V] {
	if n.Left == nil {
		return n.Right
	}
	n.Left = n.Left.withoutFirst()
	return n.balanced()
}
