package driver

import (
	"reflect"
	"strings"
	"unsafe"
)

// Past this many nodes an answer is searched for a cycle.
const mostUnchecked = 1 << 18

// nodes holds the field numbers of a struct of linked nodes: LeetCode's or the solution's own.
// A tree has Left and Right, and a list has Next. Both are written in level order.
type nodes struct {
	valueField int
	linkFields []int
}

var knownNodes = map[reflect.Type]*nodes{}

// nodesOf is nil unless the pointer is to a node.
func nodesOf(pointer reflect.Type) *nodes {
	shape, isKnown := knownNodes[pointer]
	if !isKnown && pointer.Elem().Kind() == reflect.Struct {
		shape = inspect(pointer)
		knownNodes[pointer] = shape
	}
	return shape
}

func inspect(pointer reflect.Type) *nodes {
	links, value := map[string]int{}, -1
	for index := 0; index < pointer.Elem().NumField(); index++ {
		field := pointer.Elem().Field(index)
		if name := strings.ToLower(field.Name); field.Type == pointer {
			links[name] = index
		} else if name == "val" || value < 0 && (name == "value" || name == "data") {
			value = index
		}
	}
	left, hasLeft := links["left"]
	right, hasRight := links["right"]
	next, hasNext := links["next"]
	switch {
	case value >= 0 && hasLeft && hasRight:
		return &nodes{value, []int{left, right}}
	case value >= 0 && hasNext:
		return &nodes{value, []int{next}}
	}
	return nil
}

func (n *nodes) isTree() bool {
	return len(n.linkFields) == 2
}

// field can be set even if it is not exported.
func field(node reflect.Value, index int) reflect.Value {
	field := node.Elem().Field(index)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

func (n *nodes) value(node reflect.Value) reflect.Value {
	return field(node, n.valueField)
}

func (n *nodes) appendLinks(places []reflect.Value, node reflect.Value) []reflect.Value {
	for _, index := range n.linkFields {
		places = append(places, field(node, index))
	}
	return places
}

// walk visits the nodes in level order, and a nil for each missing child.
func (n *nodes) walk(root reflect.Value, visit func(node reflect.Value)) {
	places := []reflect.Value{root}
	for count := 0; len(places) > 0; count, places = count+1, places[1:] {
		if count == mostUnchecked {
			n.refuseCycle(root)
		}
		visit(places[0])
		if !places[0].IsNil() {
			places = n.appendLinks(places, places[0])
		}
	}
}

// find is the first node with the outsider's value, or else the outsider.
func (n *nodes) find(root, outsider reflect.Value) reflect.Value {
	found := outsider
	n.walk(root, func(node reflect.Value) {
		if found.Equal(outsider) && !node.IsNil() && n.value(node).Equal(n.value(outsider)) {
			found = node
		}
	})
	return found
}

// refuseCycle looks for a node that is its own ancestor, since a subtree may be shared.
func (n *nodes) refuseCycle(root reflect.Value) {
	isAncestor := map[uintptr]bool{}
	for path := []reflect.Value{root}; len(path) > 0; {
		node, depth := path[len(path)-1], len(path)
		isAncestor[node.Pointer()] = true
		for _, child := range n.appendLinks(nil, node) {
			isAbove, isSeen := isAncestor[child.Pointer()]
			if isAbove && n.isTree() {
				fail("the returned tree has a cycle")
			} else if isAbove {
				fail("the returned list has a cycle")
			} else if !isSeen && !child.IsNil() {
				path = append(path[:depth], child)
			}
		}
		if len(path) == depth {
			isAncestor[node.Pointer()], path = false, path[:depth-1]
		}
	}
}
