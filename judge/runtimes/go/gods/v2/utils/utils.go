// Package utils holds the comparator type.
//
// The packages under gods offer the interface of github.com/emirpasic/gods, which LeetCode has
// installed. They share no code with it. Version 1 is version 2 with `any` for each type.
package utils

// A Comparator is negative, zero or positive as x comes before, with or after y.
type Comparator[T any] func(x, y T) int
