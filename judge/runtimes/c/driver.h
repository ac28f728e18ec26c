/* Builds and reads C's arrays, from descriptions that the generated driver gives. */
#ifndef JUDGE_DRIVER_H
#define JUDGE_DRIVER_H

#include "../native/judge.h"

enum judge_kind {
    JUDGE_SIGNED,
    JUDGE_UNSIGNED,
    JUDGE_FLOAT,
    JUDGE_BOOL,
    JUDGE_CHAR,
    JUDGE_STRING,
    JUDGE_NODES
};

/* `depth` levels of array around items of one kind. */
struct judge_type {
    int depth;
    enum judge_kind kind;
    size_t item_size;
    const struct judge_node_type *nodes;
};

/* An array's lengths. Below its rows, and where it has none, a block's size stands in. */
struct judge_lengths {
    long long rows;
    int *columns;
};

#define JUDGE_UNSIZED (-0x7fffffffffffffffLL)
#define JUDGE_KIND(type)          \
    _Generic((type)0,             \
        _Bool: JUDGE_BOOL,        \
        char: JUDGE_CHAR,         \
        float: JUDGE_FLOAT,       \
        double: JUDGE_FLOAT,      \
        long double: JUDGE_FLOAT, \
        default: (type) - 1 < 0 ? JUDGE_SIGNED : JUDGE_UNSIGNED)
#define JUDGE_SCALARS(depth, type) ((struct judge_type){depth, JUDGE_KIND(type), sizeof(type), 0})
#define JUDGE_POINTERS(depth, kind, nodes) ((struct judge_type){depth, kind, sizeof(void *), nodes})

/* Defines `name`, for a struct with `val` and these links. A list gives its one link twice. */
#define JUDGE_NODE_TYPE(name, type, count, first, second)                                       \
    static void *name##_make(int judge_value) {                                                 \
        type *judge_node = judge_allocate(1, sizeof(type));                                     \
        judge_node->val = judge_value;                                                          \
        return judge_node;                                                                      \
    }                                                                                           \
    static long long name##_value(const void *judge_node) { return ((type *)judge_node)->val; } \
    static void *name##_child(const void *judge_node, int judge_link) {                         \
        return judge_link ? ((type *)judge_node)->second : ((type *)judge_node)->first;         \
    }                                                                                           \
    static void name##_attach(void *judge_node, int judge_link, void *judge_child) {            \
        if (judge_link) ((type *)judge_node)->second = judge_child;                             \
        else ((type *)judge_node)->first = judge_child;                                         \
    }                                                                                           \
    static const struct judge_node_type name = {count, name##_make, name##_value, name##_child, \
                                                name##_attach};

/* Reads the next value into `place`. */
void judge_take(struct judge_type type, void *place, struct judge_lengths *lengths);
/* The one length of a rectangular array's rows. */
long long judge_width(struct judge_lengths lengths);
/* Lays rows one after another, `width` items apart, as `int rows[][width]` has them. */
void *judge_flatten(const void *rows, struct judge_lengths lengths, size_t width, size_t item_size);
/* Writes the value at `place`. */
void judge_give(struct judge_type type, const void *place, struct judge_lengths lengths);

/* blocks.c: where a function returns an array with no length, these stand in for malloc and its
 * kin, and the block's size gives the length. */
extern const int judge_measures_blocks;
void *judge_malloc(size_t size);
void *judge_calloc(size_t count, size_t size);
void *judge_realloc(void *old, size_t size);
void judge_free(void *block);
/* Makes the size of an argument's block known too. */
void judge_track(void *block, size_t size);
/* How many bytes from `start` on may belong to its array. */
size_t judge_extent(const void *start);

/* variables.c: the same within a static variable, or 0 if none holds `start`. */
size_t judge_variable_extent(const void *start);

#endif
