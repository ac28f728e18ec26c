struct ListNode {
    int val;
    ListNode *next;
    ListNode(int value = 0, ListNode *next_node = nullptr) : val(value), next(next_node) {}
};
