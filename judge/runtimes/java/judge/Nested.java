package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;

/** Converts to and from {@code NestedInteger}: the judge's, or a solution's class or interface. */
final class Nested implements InvocationHandler {
    private final Integer integer;
    private final List<?> items;

    private Nested(Integer integer, List<?> items) {
        this.integer = integer;
        this.items = items;
    }

    static boolean describes(Class<?> type) {
        for (Class<?> implemented : type.getInterfaces()) {
            if (describes(implemented)) {
                return true;
            }
        }
        return type.getSimpleName().equals("NestedInteger");
    }

    /** It holds the items if the integer is null. */
    static Object create(Class<?> type, Integer integer, List<?> items)
            throws ReflectiveOperationException {
        if (type.isInterface()) {
            Class<?>[] types = {type};
            return Proxy.newProxyInstance(type.getClassLoader(), types, new Nested(integer, items));
        } else if (integer != null) {
            Constructor<?> constructor = type.getDeclaredConstructor(int.class);
            constructor.setAccessible(true);
            return constructor.newInstance(integer);
        }
        Object list = Types.instantiate(type);
        for (Object item : items) {
            method(type, "add", type).invoke(list, item);
        }
        return list;
    }

    static Object content(Object nested) throws ReflectiveOperationException {
        boolean isInteger = (Boolean) method(nested.getClass(), "isInteger").invoke(nested);
        return method(nested.getClass(), isInteger ? "getInteger" : "getList").invoke(nested);
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters)
            throws NoSuchMethodException {
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments)
            throws ReflectiveOperationException {
        switch (method.getName()) {
        case "isInteger": return integer != null;
        case "getInteger": return integer;
        case "getList": return items;
        case "equals": return proxy == arguments[0];
        default: return method.invoke(this, arguments);
        }
    }
}
