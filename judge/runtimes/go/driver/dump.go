package driver

import (
	"reflect"
	"unsafe"
)

const blockSize = 64

// A dump numbers the nodes that can be reached from its first.
type dump struct {
	*nodeType
	nodes []unsafe.Pointer
	// Each node's number plus one, by its address. An entry for each node would be slow and large.
	blocks map[uintptr]*[blockSize]int32
}

// number gives a node that is new the next one.
func (d *dump) number(node reflect.Value) int {
	if node.IsNil() {
		return -1
	}
	slot := node.Pointer() / d.pointer.Elem().Size()
	block := d.blocks[slot/blockSize]
	if block == nil {
		block = new([blockSize]int32)
		d.blocks[slot/blockSize] = block
	}
	if block[slot%blockSize] == 0 {
		d.nodes = append(d.nodes, node.UnsafePointer())
		block[slot%blockSize] = int32(len(d.nodes))
	}
	return int(block[slot%blockSize]) - 1
}

func (d *dump) writeCell(column *answer, cell reflect.Value) {
	switch {
	case cell.Type() == d.pointer:
		column.writeInt(d.number(cell))
	case cell.Kind() == reflect.Slice:
		column.writeEach(cell.Len(), func(index int) { d.writeCell(column, cell.Index(index)) })
	default:
		column.write(cell)
	}
}

func (a *answer) writeNodes(first reflect.Value, kind *nodeType) {
	d := dump{nodeType: kind, blocks: map[uintptr]*[blockSize]int32{}}
	d.number(first)
	columns := make([]answer, len(d.fields))
	for index := 0; index < len(d.nodes); index++ {
		node := reflect.NewAt(d.pointer.Elem(), d.nodes[index]).Elem()
		for column, number := range d.fields {
			columns[column].punctuate(',')
			d.writeCell(&columns[column], field(node, number))
		}
	}
	if len(d.watched) == 0 {
		d.nodes = nil
	}
	a.punctuate('[')
	a.writeText(d.Tag)
	a.punctuate(',')
	a.writeEach(len(d.nodes), func(index int) { a.writeInt(d.origin(d.nodes[index])) })
	for _, column := range columns {
		a.json = append(append(a.json, ",["...), column.json[1:]...)
		a.punctuate(']')
	}
	a.punctuate(']')
}

// writeWatched adds a line for each watched node.
func (a *answer) writeWatched() {
	for _, class := range classes {
		if class.built == nil {
			continue
		}
		for _, link := range class.built.watched {
			a.punctuate('\n')
			a.write(class.built.node(link))
		}
	}
}
