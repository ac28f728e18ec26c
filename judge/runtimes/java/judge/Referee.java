package judge;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Runs a checker or an interactor, so that an uncaught exception does not exit with 1, which would
 * reject. Its arguments are the main class, and then that class's own.
 */
public final class Referee implements Thread.UncaughtExceptionHandler {
    private static final int CRASH_CODE = 70;

    public static void main(String[] command) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new Referee());
        Class<?> owner = Class.forName(command[0]);
        Method main;
        Object[] arguments = {Arrays.copyOfRange(command, 1, command.length)};
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = owner.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        main.setAccessible(true);
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        try {
            main.invoke(isStatic ? null : Types.instantiate(owner), arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        thrown.printStackTrace();
        Runtime.getRuntime().halt(CRASH_CODE);
    }
}
