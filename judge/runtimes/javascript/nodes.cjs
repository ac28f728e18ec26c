// LeetCode's linked lists and binary trees, to and from lists of values.
"use strict";

// Functions and not classes, as on the site, so that `ListNode.call(this)` works.

/**
 * @constructor
 * @param {any} [val]
 * @param {any} [next]
 */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/**
 * @constructor
 * @param {any} [val]
 * @param {any} [left]
 * @param {any} [right]
 */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/**
 * The solution's own class, unless it is a helper of another shape.
 * @param {any} own
 * @param {any} standard
 */
function nodeClass(own, standard) {
  try {
    return new own(1).val === 1 ? own : standard;
  } catch {
    return standard;
  }
}

/**
 * @param {any[]} values
 * @param {any} ownClass
 */
function buildList(values, ownClass) {
  const Node = nodeClass(ownClass, ListNode);
  return values.reduceRight((next, value) => Object.assign(new Node(value), { next }), null);
}

/**
 * The nodes in level order.
 * @param {any[]} values
 * @param {any} ownClass
 */
function buildTree(values, ownClass) {
  const Node = nodeClass(ownClass, TreeNode);
  const places = values.map((value) => (value === null ? null : new Node(value)));
  const nodes = places.filter(Boolean);
  nodes.forEach((node, index) => {
    node.left = places[2 * index + 1] ?? null;
    node.right = places[2 * index + 2] ?? null;
  });
  return nodes;
}

/**
 * `undefined` if the list has a cycle.
 * @param {any} head
 */
function listValues(head) {
  const values = [];
  // Brent's method: a mark that moves ever more rarely must be met again on a cycle.
  for (let node = head, mark = null; node; node = node.next) {
    if (node === mark) {
      return undefined;
    }
    values.push(node.val);
    if ((values.length & (values.length - 1)) === 0) {
      mark = node;
    }
  }
  return values;
}

/**
 * `undefined` if the tree has a cycle.
 * @param {any} root
 */
function treeValues(root) {
  if (hasCycle(root)) {
    return undefined;
  }
  const places = [root];
  for (const node of places) {
    if (node) {
      places.push(node.left, node.right);
    }
  }
  while (!places[places.length - 1]) {
    places.pop();
  }
  return places.map((node) => (node ? node.val : null));
}

/**
 * Two parents may share a subtree, so only a node below itself counts.
 * @param {any} root
 */
function hasCycle(root) {
  const isOpen = new Map();
  const pending = [[root, true]];
  for (let step; (step = pending.pop());) {
    const [node, isEntering] = step;
    if (!isEntering) {
      isOpen.set(node, false);
    } else if (isOpen.get(node)) {
      return true;
    } else if (node && !isOpen.has(node)) {
      isOpen.set(node, true);
      pending.push([node, false], [node.left, true], [node.right, true]);
    }
  }
  return false;
}

module.exports = { ListNode, TreeNode, buildList, buildTree, listValues, treeValues };
