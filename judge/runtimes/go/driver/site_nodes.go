package driver

// A GraphNode is what LeetCode calls Node in a graph.
type GraphNode struct {
	Val       int
	Neighbors []*GraphNode
}

// A RandomNode is what LeetCode calls Node in a list with random pointers.
type RandomNode struct {
	Val    int
	Next   *RandomNode
	Random *RandomNode
}

// A NaryNode is what LeetCode calls Node in an n-ary tree.
type NaryNode struct {
	Val      int
	Children []*NaryNode
}

// A siteNode makes its whole structure from the values that examples write.
type siteNode interface {
	build(read func(target any)) siteNode
}

// A copiedNode gives the values of a returned copy, or a sentence that says why it is none.
type copiedNode interface {
	readCopy() any
}

const holdsOriginals = "not a copy: it holds nodes of the original"

var originals = map[any]bool{}

func newOriginals[Node any](count int) []*Node {
	nodes := make([]*Node, count)
	for index := range nodes {
		nodes[index] = new(Node)
		originals[nodes[index]] = true
	}
	return nodes
}

func nodeAt[Node any](nodes []*Node, index int) *Node {
	require(0 <= index && index < len(nodes), "values that describe no such nodes")
	return nodes[index]
}

func (*GraphNode) build(read func(any)) siteNode {
	var rows [][]int
	read(&rows)
	nodes := newOriginals[GraphNode](len(rows))
	for index, node := range nodes {
		node.Val = index + 1
		for _, number := range rows[index] {
			node.Neighbors = append(node.Neighbors, nodeAt(nodes, number-1))
		}
	}
	return append(nodes, nil)[0]
}

func (*RandomNode) build(read func(any)) siteNode {
	var pairs [][2]*int
	read(&pairs)
	nodes := append(newOriginals[RandomNode](len(pairs)), nil)
	for index, pair := range pairs {
		require(pair[0] != nil, "null")
		nodes[index].Val, nodes[index].Next = *pair[0], nodes[index+1]
		if pair[1] != nil {
			nodes[index].Random = nodeAt(nodes[:len(pairs)], *pair[1])
		}
	}
	return nodes[0]
}

func (*NaryNode) build(read func(any)) siteNode {
	var values []*int
	read(&values)
	nodes, parent := []*NaryNode{}, -1
	for _, value := range values {
		if value == nil {
			parent++
			continue
		}
		node := &NaryNode{Val: *value}
		if len(nodes) > 0 {
			above := nodeAt(nodes, parent)
			above.Children = append(above.Children, node)
		}
		nodes = append(nodes, node)
	}
	return append(nodes, nil)[0]
}

func (first *GraphNode) readCopy() any {
	if first == nil {
		return []any{}
	}
	nodes, isSeen := []*GraphNode{first}, map[*GraphNode]bool{first: true, nil: true}
	for index := 0; index < len(nodes); index++ {
		if originals[nodes[index]] {
			return holdsOriginals
		}
		for _, other := range nodes[index].Neighbors {
			if !isSeen[other] {
				nodes, isSeen[other] = append(nodes, other), true
			}
		}
	}
	rows := make([][]*int, len(nodes))
	for _, node := range nodes {
		place := node.Val - 1
		if first.Val != 1 || place < 0 || place >= len(rows) || rows[place] != nil {
			return "not a copy: its nodes are not numbered from 1, once each"
		}
		rows[place] = make([]*int, len(node.Neighbors))
		for index, other := range node.Neighbors {
			if other != nil {
				rows[place][index] = &other.Val
			}
		}
	}
	return rows
}

func (first *RandomNode) readCopy() any {
	places := map[*RandomNode]any{}
	for node := first; node != nil; node = node.Next {
		if originals[node] {
			return holdsOriginals
		} else if places[node] != nil {
			return "not a copy: it has a cycle"
		}
		place := len(places)
		places[node] = place
	}
	pairs := [][2]any{}
	for node := first; node != nil; node = node.Next {
		if node.Random != nil && places[node.Random] == nil {
			return "not a copy: a `random` points outside it"
		}
		pairs = append(pairs, [2]any{node.Val, places[node.Random]})
	}
	return pairs
}
