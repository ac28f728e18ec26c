package driver

// A NestedInteger is an integer or a list of these. Its zero value is the empty list.
type NestedInteger struct {
	List      []*NestedInteger
	integer   int
	isInteger bool
}

func (n NestedInteger) IsInteger() bool           { return n.isInteger }
func (n NestedInteger) GetInteger() int           { return n.integer }
func (n NestedInteger) GetList() []*NestedInteger { return n.List }

func (n *NestedInteger) SetInteger(value int) {
	*n = NestedInteger{integer: value, isInteger: true}
}

func (n *NestedInteger) Add(elem NestedInteger) {
	*n = NestedInteger{List: append(n.List, &elem)}
}

func (n *NestedInteger) fill(a *arguments) {
	if a.peek() == '[' {
		n.List = next[[]*NestedInteger](a)
	} else {
		n.SetInteger(next[int](a))
	}
}

func (n NestedInteger) content() any {
	if n.isInteger {
		return n.integer
	}
	return n.List
}
