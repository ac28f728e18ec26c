package leetcode.nary;

import java.util.ArrayList;
import java.util.List;

/** A node of an n-ary tree, as LeetCode defines it. */
public class Node {
    public int val;
    public List<Node> children = new ArrayList<>();

    public Node() {
    }

    public Node(int val) {
        this.val = val;
    }

    public Node(int val, List<Node> children) {
        this.val = val;
        this.children = children;
    }
}
