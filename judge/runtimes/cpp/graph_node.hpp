#include "site_node.hpp"

class Node {
  public:
    int val;
    std::vector<Node *> neighbors;
    Node(int value = 0, std::vector<Node *> others = {}) : val(value), neighbors(others) {}
};

namespace judge_driver {

template <> inline void read_value(Node *&first) {
    std::vector<Node *> nodes = open_originals<Node>();
    int count = 0;
    for (Node *node : nodes) {
        std::vector<int> row;
        read_value(row);
        node->val = ++count;
        for (int number : row) node->neighbors.push_back(node_at(nodes, number - 1LL));
    }
    judge_close_list();
    first = nodes.empty() ? nullptr : nodes[0];
}

template <> inline void write_value(Node *const &first) {
    std::vector<Node *> nodes(first ? 1 : 0, first);
    std::set<Node *> seen{first};
    for (size_t index = 0; index < nodes.size(); index++) {
        if (originals().count(nodes[index])) return refuse_copy("it holds nodes of the original");
        for (Node *other : nodes[index]->neighbors) {
            if (!other) return refuse_copy("a neighbour is null");
            if (seen.insert(other).second) nodes.push_back(other);
        }
    }
    std::vector<std::vector<int>> rows(nodes.size());
    std::set<size_t> places;
    for (Node *node : nodes) {
        size_t place = size_t(node->val) - 1;
        if (first->val != 1 || place >= rows.size() || !places.insert(place).second) {
            return refuse_copy("its nodes are not numbered from 1, once each");
        }
        for (Node *other : node->neighbors) rows[place].push_back(other->val);
    }
    write_value(rows);
}

} // namespace judge_driver
