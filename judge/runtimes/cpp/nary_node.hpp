#include "site_node.hpp"

class Node {
  public:
    int val;
    std::vector<Node *> children;
    Node(int value = 0, std::vector<Node *> below = {}) : val(value), children(below) {}
};

namespace judge_driver {

template <> inline void read_value(Node *&root) {
    std::vector<Node *> nodes;
    long long parent = -1;
    for (size_t left = judge_open_list(); left > 0; left--) {
        if (judge_skip_null()) {
            parent++;
            continue;
        }
        Node *node = new Node(read_int());
        if (!nodes.empty()) node_at(nodes, parent)->children.push_back(node);
        nodes.push_back(node);
    }
    judge_close_list();
    root = nodes.empty() ? nullptr : nodes[0];
}

} // namespace judge_driver
