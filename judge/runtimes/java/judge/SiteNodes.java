package judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** LeetCode's three classes named {@code Node}: graphs, random lists and n-ary trees. */
final class SiteNodes {
    /** The nodes that a copy must not hold. */
    private static final Map<Object, Object> ORIGINALS = new IdentityHashMap<>();

    private SiteNodes() {
    }

    static Object build(Class<?> type, List<?> values) {
        List<?> nodes;
        try {
            if (type == leetcode.graph.Node.class) {
                nodes = graph(values);
            } else {
                nodes = type == leetcode.random.Node.class ? randomList(values) : tree(values);
            }
        } catch (ClassCastException | IndexOutOfBoundsException | NullPointerException unfit) {
            throw new Misfit("values that describe no such nodes");
        }
        for (Object node : nodes) {
            ORIGINALS.put(node, node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static List<?> graph(List<?> rows) {
        List<leetcode.graph.Node> nodes = new ArrayList<>();
        while (nodes.size() < rows.size()) {
            nodes.add(new leetcode.graph.Node(nodes.size() + 1));
        }
        for (leetcode.graph.Node node : nodes) {
            for (Object number : (List<?>) rows.get(node.val - 1)) {
                node.neighbors.add(nodes.get((Integer) number - 1));
            }
        }
        return nodes;
    }

    private static List<?> randomList(List<?> pairs) {
        List<leetcode.random.Node> nodes = new ArrayList<>();
        for (Object pair : pairs) {
            nodes.add(new leetcode.random.Node((Integer) ((List<?>) pair).get(0)));
        }
        for (int index = 0; index < nodes.size(); index++) {
            Integer target = (Integer) ((List<?>) pairs.get(index)).get(1);
            nodes.get(index).next = index + 1 < nodes.size() ? nodes.get(index + 1) : null;
            nodes.get(index).random = target == null ? null : nodes.get(target);
        }
        return nodes;
    }

    private static List<?> tree(List<?> values) {
        List<leetcode.nary.Node> nodes = new ArrayList<>();
        int parent = -1;
        for (Object value : values) {
            if (value == null) {
                parent++;
                continue;
            }
            leetcode.nary.Node node = new leetcode.nary.Node((Integer) value);
            if (!nodes.isEmpty()) {
                nodes.get(parent).children.add(node);
            }
            nodes.add(node);
        }
        return nodes;
    }

    /** The values of a returned copy, or a sentence that says why it is none. */
    static Object readCopy(Object first) {
        List<Object> nodes = new ArrayList<>(List.of(first));
        Map<Object, Integer> places = new IdentityHashMap<>(Map.of(first, 0));
        for (int index = 0; index < nodes.size(); index++) {
            if (ORIGINALS.containsKey(nodes.get(index))) {
                return "not a copy: it holds nodes of the original";
            }
            for (Object other : following(nodes.get(index))) {
                if (other != null && places.putIfAbsent(other, nodes.size()) == null) {
                    nodes.add(other);
                }
            }
        }
        return first instanceof leetcode.graph.Node ? rows(nodes) : pairs(nodes, places);
    }

    private static List<?> following(Object node) {
        if (node instanceof leetcode.random.Node) {
            return Arrays.asList(((leetcode.random.Node) node).next);
        } else if (node instanceof leetcode.graph.Node) {
            List<?> neighbors = ((leetcode.graph.Node) node).neighbors;
            return neighbors == null ? List.of() : neighbors;
        }
        throw new Misfit("an answer cannot hold an n-ary tree");
    }

    private static Object rows(List<Object> nodes) {
        Object[] rows = new Object[nodes.size()];
        for (Object node : nodes) {
            int place = ((leetcode.graph.Node) node).val - 1;
            if (place < 0 || place >= rows.length || rows[place] != null
                    || (place == 0) != (node == nodes.get(0))) {
                return "not a copy: its nodes are not numbered from 1, once each";
            }
            List<Integer> row = new ArrayList<>();
            for (Object other : following(node)) {
                row.add(other == null ? null : ((leetcode.graph.Node) other).val);
            }
            rows[place] = row;
        }
        return rows;
    }

    private static Object pairs(List<Object> nodes, Map<Object, Integer> places) {
        if (((leetcode.random.Node) nodes.get(nodes.size() - 1)).next != null) {
            return "not a copy: it has a cycle";
        }
        List<Object> pairs = new ArrayList<>();
        for (Object each : nodes) {
            leetcode.random.Node node = (leetcode.random.Node) each;
            if (node.random != null && !places.containsKey(node.random)) {
                return "not a copy: a `random` points outside it";
            }
            pairs.add(new Integer[] {node.val, places.get(node.random)});
        }
        return pairs;
    }
}
