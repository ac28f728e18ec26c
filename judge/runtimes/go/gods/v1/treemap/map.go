// Package treemap is version 2's map, untyped.
package treemap

import (
	"judge/gods/v1/utils"
	typed "judge/gods/v2/treemap"
)

// A Map says that a search found nothing with nil, and not with a flag.
type Map struct {
	typed.Map[any, any]
}

// NewWithIntComparator is for keys of type int.
func NewWithIntComparator() *Map { return NewWith(utils.IntComparator) }

// NewWithStringComparator is for keys of type string.
func NewWithStringComparator() *Map { return NewWith(utils.StringComparator) }

// NewWith orders keys by a comparator.
func NewWith(comparator utils.Comparator) *Map { return &Map{*typed.NewWith[any, any](comparator)} }

// Min is the first entry.
func (m *Map) Min() (any, any) { return withoutFlag(m.Map.Min()) }

// Max is the last entry.
func (m *Map) Max() (any, any) { return withoutFlag(m.Map.Max()) }

// Floor is the last entry that is not after the key.
func (m *Map) Floor(key any) (any, any) { return withoutFlag(m.Map.Floor(key)) }

// Ceiling is the first entry that is not before the key.
func (m *Map) Ceiling(key any) (any, any) { return withoutFlag(m.Map.Ceiling(key)) }

func withoutFlag(key, value any, _ bool) (any, any) { return key, value }
