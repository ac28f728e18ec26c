package judge;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** The memory that the functions of a problem's API answer from. */
public final class Api implements InvocationHandler {
    /** The judge writes this class for each solution, with the functions as static methods. */
    private static final String FUNCTIONS = "leetcode.api.$Functions";

    static long[] memory;

    private Api() {
    }

    public static long word(long address) {
        return memory[(int) address];
    }

    public static long item(long array, long index) {
        if (index < 0 || index >= word(array)) {
            String reason = "the API was asked for index " + index + ", which is out of range";
            Channel.finish("error ", reason, 2);
        }
        return word(array + 1 + index);
    }

    public static long store(long address, long value) {
        memory[(int) address] = value;
        return 0;
    }

    public static long spend(long function) {
        if (--memory[(int) function] < 0) {
            Channel.finish("exceeded ", Long.toString(function), 0);
        }
        return 0;
    }

    /** The object for a parameter. An interface is the solution's copy of the site's comment. */
    static Object create(Class<?> type) throws ReflectiveOperationException {
        return type.isInterface()
                ? Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new Api())
                : Types.instantiate(type);
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments)
            throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        Class<?> functions = Class.forName(FUNCTIONS);
        return functions.getMethod(method.getName(), method.getParameterTypes())
                .invoke(null, arguments);
    }
}
