package judge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Calls a solution on the case on standard input, and reports its answer.
 *
 * <pre>
 * TABLES design CLASS
 * TABLES return|argument|prefix CLASS INDEX METHOD TYPE...
 * </pre>
 *
 * TABLES counts the tables of nodes before the arguments. INDEX is that of the argument that holds
 * the answer, and the TYPEs tell overloads apart.
 *
 * <p>This package starts once for each case, so it has no lambdas, streams or regular expressions:
 * the first use of each costs as much as the rest of the start.
 */
public final class Driver {
    private final Input input;
    private final Arguments arguments = new Arguments();
    private final Answer answer = new Answer();
    private long nanoseconds;

    private Driver(Input input) {
        this.input = input;
    }

    public static void main(String[] command) throws IOException, ReflectiveOperationException {
        Driver driver = new Driver(new Input(System.in.readAllBytes()));
        try {
            driver.run(
                    Integer.parseInt(command[0]), Arrays.copyOfRange(command, 1, command.length));
        } catch (Misfit misfit) {
            finish("error ", misfit.getMessage(), 2);
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (LinkageError thrown) {
            fail(thrown);
        }
        finish("return " + driver.nanoseconds + " ", driver.answer.toString(), 0);
    }

    private void run(int tables, String[] command) throws ReflectiveOperationException {
        for (int index = 0; index < tables; index++) {
            NodeClass.ALL.get(index).table = input.takeLine();
        }
        Class<?> owner = Class.forName(command[1]);
        if (command[0].equals("design")) {
            operate(owner);
        } else {
            String[] types = Arrays.copyOfRange(command, 4, command.length);
            call(findEntry(owner, command[3], types), command[0], Integer.parseInt(command[2]));
        }
        for (int index = 0; index < tables; index++) {
            for (Object node : NodeClass.ALL.get(index).watched) {
                answer.punctuate('\n');
                answer.write(node);
            }
        }
    }

    private static Method findEntry(Class<?> owner, String name, String[] types) {
        Method entry = null;
        int mostAlike = -1;
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] declared = method.getParameterTypes();
            if (!method.getName().equals(name) || method.isBridge()
                    || declared.length != types.length) {
                continue;
            }
            // A type variable is erased to its bound, so not every name need match.
            int alike = 0;
            for (int index = 0; index < types.length; index++) {
                alike += declared[index].getSimpleName().equals(types[index]) ? 1 : 0;
            }
            if (alike > mostAlike) {
                entry = method;
                mostAlike = alike;
            }
        }
        if (entry == null) {
            throw new Misfit("`" + owner.getName() + "` has no method `" + name + "`");
        }
        return entry;
    }

    private void call(Method entry, String answerFrom, int kept)
            throws ReflectiveOperationException {
        Type[] types = entry.getGenericParameterTypes();
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            input.skipName();
            values[index] = arguments.read(input, types[index], index);
        }
        input.release();
        boolean isStatic = Modifier.isStatic(entry.getModifiers());
        Object solution = isStatic ? null : Types.instantiate(entry.getDeclaringClass());
        Object returned = timed(entry, solution, values);
        if (answerFrom.equals("return")) {
            answer.write(returned);
        } else if (answerFrom.equals("argument")) {
            answer.write(values[kept]);
        } else {
            answer.write(new Object[] {returned, values[kept]});
        }
    }

    private void operate(Class<?> owner) throws ReflectiveOperationException {
        input.skipName();
        String[] names = (String[]) arguments.read(input, String[].class, 0);
        input.skipName();
        input.take('[');
        List<Executable> methods = methodsOf(owner);
        Object object = null;
        answer.punctuate('[');
        for (String name : names) {
            if (!input.hasItem()) {
                throw new Misfit("`" + name + "` has no list of arguments");
            } else if (object == null) {
                object = perform(name, Arrays.asList(owner.getDeclaredConstructors()), null);
            } else {
                answer.punctuate(',');
                perform(name, named(methods, name), object);
            }
        }
        answer.punctuate(']');
    }

    /** Calls the first candidate that the next list of arguments fits, and writes its result. */
    private Object perform(String name, List<? extends Executable> candidates, Object object)
            throws ReflectiveOperationException {
        int start = input.position();
        int count = input.countItems();
        Misfit misfit = null;
        for (Executable candidate : candidates) {
            if (candidate.getParameterCount() != count) {
                continue;
            }
            Object[] values;
            try {
                input.seek(start);
                values = arguments.readAll(input, candidate.getGenericParameterTypes());
            } catch (Misfit reason) {
                misfit = new Misfit("in `" + name + "`, " + reason.getMessage());
                continue;
            }
            Object result = timed(candidate, object, values);
            answer.write(candidate instanceof Method ? result : null);
            return result;
        }
        String taken = count == 1 ? "1 argument" : count + " arguments";
        throw misfit != null ? misfit
                             : new Misfit("the class has no `" + name + "` that takes " + taken);
    }

    /** Inherited ones too, and the public ones first: a helper may share an operation's name. */
    private static List<Executable> methodsOf(Class<?> owner) {
        List<Executable> methods = new ArrayList<>();
        for (Method[] group : new Method[][] {owner.getMethods(), owner.getDeclaredMethods()}) {
            for (Method method : group) {
                if (!method.isBridge() && method.getDeclaringClass() != Object.class) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    private static List<Executable> named(List<Executable> methods, String name) {
        List<Executable> exact = new ArrayList<>();
        List<Executable> alike = new ArrayList<>();
        String folded = name.replace("_", "");
        for (Executable method : methods) {
            if (method.getName().equals(name)) {
                exact.add(method);
            } else if (method.getName().replace("_", "").equalsIgnoreCase(folded)) {
                alike.add(method);
            }
        }
        return exact.isEmpty() ? alike : exact;
    }

    private Object timed(Executable callee, Object object, Object[] values)
            throws ReflectiveOperationException {
        callee.setAccessible(true);
        long started = System.nanoTime();
        Object result = callee instanceof Method ? ((Method) callee).invoke(object, values)
                                                 : ((Constructor<?>) callee).newInstance(values);
        nanoseconds += System.nanoTime() - started;
        return result;
    }

    private static void fail(Throwable thrown) {
        System.out.flush();
        System.err.print("Exception in thread \"main\" ");
        thrown.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    /** Halts, so that no thread that the solution left behind keeps the case running. */
    private static void finish(String label, String text, int code) throws IOException {
        System.out.flush();
        System.err.flush();
        try (OutputStream channel = new FileOutputStream("/dev/fd/3", true)) {
            channel.write(label.getBytes(StandardCharsets.UTF_8));
            channel.write(text.getBytes(StandardCharsets.UTF_8));
            channel.write('\n');
        }
        Runtime.getRuntime().halt(code);
    }
}
