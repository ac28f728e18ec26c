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
    JUDGE_NODES,
    JUDGE_NESTED
};

/* `depth` levels of array around items of one kind. */
struct judge_type {
    int depth;
    enum judge_kind kind;
    size_t item_size;
    const struct judge_class *nodes;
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

/* For the descriptions of classes. */
#define JUDGE_NEW(type, first) judge_allocate(1, sizeof(type))
#define JUDGE_WRITE_INT(place) judge_write_signed(place)
#define JUDGE_READ_LINK(place) place = judge_read_node(0)
#define JUDGE_WRITE_LINK(place) judge_write_node(0, place)
#define JUDGE_READ_LIST(type, place, count)      \
    do {                                         \
        struct judge_lengths judge_list;         \
        judge_take(type, &(place), &judge_list); \
        count = judge_list.rows;                 \
    } while (0)
#define JUDGE_WRITE_LIST(type, place, count) \
    judge_give(type, &(void *){place}, (struct judge_lengths){count, 0})

/* Reads the next value into `place`. */
void judge_take(struct judge_type type, void *place, struct judge_lengths *lengths);
/* The one length of a rectangular array's rows. */
long long judge_width(struct judge_lengths lengths);
/* Lays rows one after another, `width` items apart, as `int rows[][width]` has them. */
void *judge_flatten(const void *rows, struct judge_lengths lengths, size_t width, size_t item_size);
/* Writes the value at `place`. */
void judge_give(struct judge_type type, const void *place, struct judge_lengths lengths);

/* nested_integer.c */
void *judge_read_nested(void);
void judge_write_nested(const void *value);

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
