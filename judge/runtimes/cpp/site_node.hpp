// What LeetCode's three classes named `Node` share. Each has a header of its own.
#ifndef JUDGE_SITE_NODE_HPP
#define JUDGE_SITE_NODE_HPP

#include "driver.hpp"

#include <map>
#include <set>

namespace judge_driver {

// The nodes that a copy must not hold.
inline std::set<const void *> &originals() {
    static std::set<const void *> nodes;
    return nodes;
}

template <class Node> Node *new_original() {
    Node *node = new Node();
    originals().insert(node);
    return node;
}

template <class Node> std::vector<Node *> open_originals() {
    std::vector<Node *> nodes(judge_open_list());
    for (Node *&node : nodes) node = new_original<Node>();
    return nodes;
}

template <class Node> Node *node_at(const std::vector<Node *> &nodes, long long index) {
    if (index < 0 || size_t(index) >= nodes.size()) judge_misfit("a link to no node");
    return nodes[size_t(index)];
}

inline int read_int() { return int(judge_read_signed(sizeof(int))); }

// The answer is then this sentence, which matches no list.
inline void refuse_copy(const char *reason) { write_value(std::string("not a copy: ") + reason); }

} // namespace judge_driver

#endif
