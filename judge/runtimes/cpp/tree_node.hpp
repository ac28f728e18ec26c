struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int value = 0, TreeNode *left_child = nullptr, TreeNode *right_child = nullptr)
        : val(value), left(left_child), right(right_child) {}
};
