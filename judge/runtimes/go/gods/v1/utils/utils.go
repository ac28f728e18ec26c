// Package utils holds comparators of untyped values.
package utils

import (
	"cmp"
	typed "judge/gods/v2/utils"
)

// A Comparator orders two untyped values.
type Comparator = typed.Comparator[any]

// Each of these orders values of one type, and panics on any other.
var (
	ByteComparator    = compare[byte]
	Float32Comparator = compare[float32]
	Float64Comparator = compare[float64]
	Int32Comparator   = compare[int32]
	Int64Comparator   = compare[int64]
	IntComparator     = compare[int]
	RuneComparator    = compare[rune]
	StringComparator  = compare[string]
	UInt32Comparator  = compare[uint32]
	UInt64Comparator  = compare[uint64]
	UIntComparator    = compare[uint]
)

func compare[T cmp.Ordered](x, y any) int { return cmp.Compare(x.(T), y.(T)) }
