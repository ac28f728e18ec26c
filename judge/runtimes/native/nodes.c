/* LeetCode's linked lists, and its binary trees in level order. */
#include "judge.h"

#include <stdlib.h>

/* A subtree may be shared, so only its size shows that a tree has a cycle. */
enum { MOST_TREE_NODES = 2000000 };

/* The first tree argument, in which later arguments name a node by its value. */
static void **first_tree;
static size_t first_tree_size;

static int read_value(void) { return (int)judge_read_signed(sizeof(int)); }

static void *read_list(const struct judge_node_type *type) {
    void *head = NULL, *last = NULL;
    for (size_t left = judge_open_list(); left > 0; left--) {
        void *node = type->make(read_value());
        if (last == NULL) head = node;
        else type->attach(last, 0, node);
        last = node;
    }
    judge_close_list();
    return head;
}

/* A value that the tree lacks stands for a node outside it. */
static void *find_node(const struct judge_node_type *type) {
    if (first_tree == NULL) judge_misfit("a number, and there is no tree for it to be in");
    int wanted = read_value();
    for (size_t index = 0; index < first_tree_size; index++) {
        if (type->value(first_tree[index]) == wanted) return first_tree[index];
    }
    return type->make(wanted);
}

static void *read_tree(const struct judge_node_type *type) {
    size_t count = judge_open_list(), made = 0;
    void **nodes = judge_allocate(count, sizeof *nodes);
    for (size_t place = 0; place < count; place++) {
        if (judge_skip_null()) continue;
        if (place > 0 && (place - 1) / 2 >= made) judge_misfit("a node with no parent");
        void *node = nodes[made++] = type->make(read_value());
        if (place > 0) type->attach(nodes[(place - 1) / 2], (int)((place - 1) % 2), node);
    }
    judge_close_list();
    if (first_tree == NULL) {
        first_tree = nodes;
        first_tree_size = made;
    }
    return nodes[0];
}

void *judge_read_nodes(const struct judge_node_type *type) {
    if (judge_skip_null()) return NULL;
    if (type->links == 1) return read_list(type);
    return judge_peek() == '[' ? read_tree(type) : find_node(type);
}

static void write_list(const struct judge_node_type *type, const void *node) {
    /* Brent's way: a cycle comes back to a mark that moves at each power of two. */
    const void *mark = NULL;
    for (size_t seen = 1; node != NULL; node = type->child(node, 0), seen++) {
        if (node == mark) judge_fail("the returned list has a cycle");
        if ((seen & (seen - 1)) == 0) mark = node;
        judge_write_signed(type->value(node));
    }
}

static void write_tree(const struct judge_node_type *type, const void *root) {
    size_t count = 1, room = 64, nulls = 0;
    const void **nodes = judge_allocate(room, sizeof *nodes);
    nodes[0] = root;
    judge_write_signed(type->value(root));
    for (size_t place = 0; place < 2 * count; place++) {
        const void *child = type->child(nodes[place / 2], (int)(place % 2));
        if (child == NULL) {
            nulls++;
            continue;
        }
        if (count == MOST_TREE_NODES) judge_fail("the returned tree has a cycle");
        if (count == room && (nodes = realloc(nodes, (room *= 2) * sizeof *nodes)) == NULL) {
            judge_fail("there is no memory for the answer");
        }
        nodes[count++] = child;
        for (; nulls > 0; nulls--) judge_write_null();
        judge_write_signed(type->value(child));
    }
    free(nodes);
}

void judge_write_nodes(const struct judge_node_type *type, const void *first) {
    judge_write_open();
    if (type->links == 1) write_list(type, first);
    else if (first != NULL) write_tree(type, first);
    judge_write_close();
}
