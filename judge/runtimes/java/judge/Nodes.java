package judge;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * A class of linked nodes: LeetCode's or the solution's own. A tree has {@code left} and
 * {@code right}, and a list has {@code next}. Both are written in level order.
 */
final class Nodes {
    /** Past this many nodes an answer is searched for a cycle. */
    private static final int MOST_UNCHECKED = 1 << 18;
    private static final Map<Class<?>, Nodes> KNOWN = new HashMap<>();

    private final Class<?> type;
    private final Field value;
    private final Field[] links;

    private Nodes(Class<?> type, Field value, Field... links) {
        this.type = type;
        this.value = value;
        this.links = links;
    }

    /** Null if the class is no node. */
    static Nodes of(Class<?> type) {
        // The JDK's own classes have no loader, and keep their fields to themselves.
        if (type.getClassLoader() != null && !KNOWN.containsKey(type)) {
            KNOWN.put(type, inspect(type));
        }
        return KNOWN.get(type);
    }

    private static Nodes inspect(Class<?> type) {
        Map<String, Field> fields = new HashMap<>();
        for (Class<?> owner = type; owner != null && owner.getClassLoader() != null;
                owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    fields.putIfAbsent(field.getName(), field);
                }
            }
        }
        Field value = fields.getOrDefault("val", fields.getOrDefault("value", fields.get("data")));
        if (value != null && fields.containsKey("left") && fields.containsKey("right")) {
            return new Nodes(type, value, fields.get("left"), fields.get("right"));
        }
        return value != null && fields.containsKey("next")
                ? new Nodes(type, value, fields.get("next"))
                : null;
    }

    boolean isTree() {
        return links.length == 2;
    }

    /** Boxed, since a tree's values have nulls between them. */
    Class<?> valueType() {
        return MethodType.methodType(value.getType()).wrap().returnType();
    }

    Object build(List<Object> values) throws ReflectiveOperationException {
        if (!isTree() && values.contains(null)) {
            throw new Misfit("null");
        }
        Iterator<Object> rest = values.iterator();
        List<Object> nodes = new ArrayList<>();
        Object root = take(rest, nodes);
        for (int parent = 0; parent < nodes.size(); parent++) {
            for (Field link : links) {
                link.set(nodes.get(parent), take(rest, nodes));
            }
        }
        while (rest.hasNext()) {
            if (rest.next() != null) {
                throw new Misfit("a node without a parent");
            }
        }
        return root;
    }

    private Object take(Iterator<Object> values, List<Object> nodes)
            throws ReflectiveOperationException {
        Object next = values.hasNext() ? values.next() : null;
        if (next == null) {
            return null;
        }
        Object node = Types.instantiate(type);
        value.set(node, next);
        nodes.add(node);
        return node;
    }

    /** The node with this value, or else a new one outside the tree. */
    Object find(Object root, Object wanted) throws ReflectiveOperationException {
        for (Object node : places(root)) {
            if (node != null && wanted.equals(value.get(node))) {
                return node;
            }
        }
        return build(List.of(wanted));
    }

    List<Object> values(Object root) throws IllegalAccessException {
        List<Object> values = places(root);
        for (int index = 0; index < values.size(); index++) {
            Object node = values.get(index);
            values.set(index, node == null ? null : value.get(node));
        }
        return values;
    }

    /** The nodes in level order, with a null for each missing child before the last node. */
    private List<Object> places(Object root) throws IllegalAccessException {
        List<Object> places = new ArrayList<>();
        places.add(root);
        for (int index = 0; index < places.size(); index++) {
            if (index == MOST_UNCHECKED) {
                refuseCycle(root);
            }
            if (places.get(index) != null) {
                for (Field link : links) {
                    places.add(link.get(places.get(index)));
                }
            }
        }
        while (!places.isEmpty() && places.get(places.size() - 1) == null) {
            places.remove(places.size() - 1);
        }
        return places;
    }

    /** A subtree may be shared, so only a node that is its own ancestor makes a cycle. */
    private void refuseCycle(Object root) throws IllegalAccessException {
        Map<Object, Boolean> isAncestor = new IdentityHashMap<>();
        Deque<Object> path = new ArrayDeque<>();
        path.push(root);
        while (!path.isEmpty()) {
            Object node = path.peek();
            isAncestor.put(node, true);
            Object unseen = null;
            for (Field link : links) {
                Object child = link.get(node);
                if (isAncestor.getOrDefault(child, false)) {
                    throw new Misfit(isTree() ? "the returned tree has a cycle"
                                              : "the returned list has a cycle");
                } else if (child != null && !isAncestor.containsKey(child)) {
                    unseen = child;
                }
            }
            if (unseen == null) {
                isAncestor.put(path.pop(), false);
            } else {
                path.push(unseen);
            }
        }
    }
}
