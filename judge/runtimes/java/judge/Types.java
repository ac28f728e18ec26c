package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;

/** Questions about the types that a solution declares. */
final class Types {
    private Types() {
    }

    static Class<?> erase(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return erase(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erase(item(type)), 0).getClass();
        } else if (type instanceof WildcardType) {
            return erase(((WildcardType) type).getUpperBounds()[0]);
        }
        return erase(((TypeVariable<?>) type).getBounds()[0]);
    }

    /** The type of an array's or a collection's items; {@code Object} where it is not declared. */
    static Type item(Type type) {
        if (type instanceof Class) {
            return ((Class<?>) type).isArray() ? ((Class<?>) type).getComponentType()
                                               : Object.class;
        } else if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        } else if (type instanceof WildcardType) {
            return item(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof ParameterizedType) {
            Type[] parameters = ((ParameterizedType) type).getActualTypeArguments();
            return parameters.length == 1 ? parameters[0] : Object.class;
        }
        return Object.class;
    }

    /** The JDK's classes have no loader, and keep their fields to themselves. */
    static boolean isOwn(Class<?> type) {
        return type != null && type.getClassLoader() != null;
    }

    static Constructor<?> shortestConstructor(Class<?> type) {
        Constructor<?> shortest = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (shortest == null
                    || constructor.getParameterCount() < shortest.getParameterCount()) {
                shortest = constructor;
            }
        }
        if (shortest == null || Modifier.isAbstract(type.getModifiers())) {
            throw new Misfit("`" + type.getSimpleName() + "` is abstract");
        }
        shortest.setAccessible(true);
        return shortest;
    }

    /** An instance from the constructor with the fewest parameters. */
    static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        return instantiate(shortestConstructor(type));
    }

    /** It is given zeros and nulls. */
    static Object instantiate(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] parameters = constructor.getParameterTypes();
        Object[] values = new Object[parameters.length];
        for (int index = 0; index < values.length; index++) {
            Class<?> type = parameters[index];
            boolean isOuter =
                    index == 0 && type == constructor.getDeclaringClass().getEnclosingClass();
            values[index] = isOuter ? instantiate(type) : Array.get(Array.newInstance(type, 1), 0);
        }
        return constructor.newInstance(values);
    }
}
