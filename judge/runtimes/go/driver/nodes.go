package driver

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// A Class is one of the contract's. Any struct with its fields stands for it.
type Class struct {
	Tag, Name string
	Fields    []string
	HasTable  bool
	table     input
	built     *nodeType
}

var classes []*Class

// A nodeType is a struct that stands for a class, and the input's nodes once an argument needs them.
type nodeType struct {
	*Class
	pointer reflect.Type
	fields  []int
	given   reflect.Value
	watched []int
}

var nodeTypes = map[reflect.Type]*nodeType{}

// nodeTypeOf is nil unless the pointer is to a node. The class of the struct's own name wins.
func nodeTypeOf(pointer reflect.Type) *nodeType {
	found, isKnown := nodeTypes[pointer]
	if isKnown || pointer.Elem().Kind() != reflect.Struct {
		return found
	}
	for _, class := range classes {
		fields := class.fieldsIn(pointer.Elem())
		if !slices.Contains(fields, -1) && (found == nil || class.Name == pointer.Elem().Name()) {
			found = &nodeType{Class: class, pointer: pointer, fields: fields}
		}
	}
	nodeTypes[pointer] = found
	return found
}

// fieldsIn numbers the fields in a struct, with -1 for one that it lacks.
func (c *Class) fieldsIn(own reflect.Type) (numbers []int) {
	var names []string
	for index := 0; index < own.NumField(); index++ {
		names = append(names, strings.ToLower(own.Field(index).Name))
	}
	for _, name := range c.Fields {
		numbers = append(numbers, slices.Index(names, strings.ToLower(name)))
	}
	if numbers[0] < 0 {
		numbers[0] = max(slices.Index(names, "value"), slices.Index(names, "data"))
	}
	return numbers
}

// field can be set even if it is not exported.
func field(node reflect.Value, number int) reflect.Value {
	field := node.Field(number)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// node follows a link into the class's table.
func (n *nodeType) node(link int) reflect.Value {
	require(n.HasTable, "a number")
	if !n.given.IsValid() {
		n.build()
	}
	if link == -1 {
		return reflect.Zero(n.pointer)
	}
	require(0 <= link && link < n.given.Len(), "a value that no node has")
	return n.given.Index(link).Addr()
}

func (n *nodeType) build() {
	n.built = n
	table := &arguments{n.table}
	table.take('[')
	n.watched = next[[]int](table)
	table.hasItem()
	count := table.countItems()
	n.given = reflect.MakeSlice(reflect.SliceOf(n.pointer.Elem()), count, count)
	for _, number := range n.fields {
		table.take('[')
		for index := 0; table.hasItem(); index++ {
			table.fill(field(n.given.Index(index), number))
		}
		table.hasItem()
	}
}

// origin is a node's index in the input, or -1. The input's nodes lie side by side.
func (n *nodeType) origin(node unsafe.Pointer) int {
	if index := (uintptr(node) - n.given.Pointer()) / n.pointer.Elem().Size(); index < uintptr(n.given.Len()) {
		return int(index)
	}
	return -1
}
