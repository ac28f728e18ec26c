#include "site_node.hpp"

class Node {
  public:
    int val;
    Node *next;
    Node *random;
    Node(int value = 0, Node *following = nullptr, Node *target = nullptr)
        : val(value), next(following), random(target) {}
};

namespace judge_driver {

template <> inline void read_value(Node *&first) {
    std::vector<Node *> nodes = open_originals<Node>();
    Node **link = &first;
    for (Node *node : nodes) {
        if (judge_open_list() != 2) judge_misfit("a list that is no pair");
        node->val = read_int();
        if (!judge_skip_null()) node->random = node_at(nodes, read_int());
        judge_close_list();
        *link = node;
        link = &node->next;
    }
    judge_close_list();
}

template <> inline void write_value(Node *const &first) {
    std::map<Node *, size_t> places;
    for (Node *node = first; node; node = node->next) {
        if (originals().count(node)) return refuse_copy("it holds nodes of the original");
        if (!places.emplace(node, places.size()).second) return refuse_copy("it has a cycle");
    }
    for (Node *node = first; node; node = node->next) {
        if (node->random && !places.count(node->random)) {
            return refuse_copy("a `random` points outside it");
        }
    }
    judge_write_open();
    for (Node *node = first; node; node = node->next) {
        judge_write_open();
        judge_write_signed(node->val);
        node->random ? judge_write_unsigned(places[node->random]) : judge_write_null();
        judge_write_close();
    }
    judge_write_close();
}

} // namespace judge_driver
