package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;

/** Reads values straight into the types that a solution declares. */
final class Arguments {
    Object read(Input input, Type type, int index) throws ReflectiveOperationException {
        try {
            return read(input, type);
        } catch (Misfit found) {
            String declared = type.getTypeName().replaceAll("[\\w.]+[.$]", "");
            throw new Misfit("argument " + (index + 1) + " does not fit `" + declared
                             + "`: it holds " + found.getMessage());
        }
    }

    /** A list that has one item for each type. */
    Object[] readAll(Input input, Type[] types) throws ReflectiveOperationException {
        Object[] values = new Object[types.length];
        input.take('[');
        for (int index = 0; input.hasItem(); index++) {
            values[index] = read(input, types[index], index);
        }
        return values;
    }

    private Object read(Input input, Type type) throws ReflectiveOperationException {
        Class<?> raw = Types.erase(type);
        if (!raw.isPrimitive() && input.takeNull()) {
            return null;
        } else if (raw.isArray()) {
            return readArray(input, Types.item(type));
        } else if (raw == String.class) {
            return input.peek() == '"' ? input.string()
                                       : new String((char[]) readArray(input, char.class));
        } else if (raw == int.class || raw == Integer.class) {
            return (int) readInteger(input, Integer.MAX_VALUE);
        } else if (raw == long.class || raw == Long.class) {
            return readInteger(input, Long.MAX_VALUE);
        } else if (raw == double.class || raw == Double.class) {
            return Double.valueOf(readNumeral(input));
        } else if (raw == char.class || raw == Character.class) {
            return readLetter(input);
        } else if (raw == boolean.class || raw == Boolean.class) {
            return readBoolean(input);
        } else if (Types.isOwn(raw) && NodeClass.of(raw) != null) {
            return readNode(input, raw, NodeClass.of(raw));
        } else if (Iterable.class.isAssignableFrom(raw)) {
            return readInto(newCollection(raw), input, Types.item(type));
        }
        return readUncommon(input, type, raw);
    }

    private Object readUncommon(Input input, Type type, Class<?> raw)
            throws ReflectiveOperationException {
        if (raw == float.class || raw == Float.class) {
            return Float.valueOf(readNumeral(input));
        } else if (raw == short.class || raw == Short.class) {
            return (short) readInteger(input, Short.MAX_VALUE);
        } else if (raw == byte.class || raw == Byte.class) {
            return (byte) readInteger(input, Byte.MAX_VALUE);
        } else if (raw == Iterator.class) {
            return readInto(new ArrayList<>(), input, Types.item(type)).iterator();
        } else if (Nested.describes(raw)) {
            return input.peek() == '['
                    ? Nested.create(raw, null, readInto(new ArrayList<>(), input, raw))
                    : Nested.create(raw, (Integer) read(input, int.class), List.of());
        } else if (raw == BigInteger.class) {
            return readWhole(readNumeral(input));
        } else if (raw == BigDecimal.class) {
            return readDecimal(readNumeral(input));
        }
        int start = input.position();
        Object value = read(input, naturalType(input));
        if (!raw.isInstance(value)) {
            input.seek(start);
            throw input.misfit();
        }
        return value;
    }

    /** The type for a value that is declared as no more than an {@code Object}. */
    private static Class<?> naturalType(Input input) {
        int first = input.peek();
        if (first == '[' || first == '"') {
            return first == '[' ? List.class : String.class;
        } else if (first == 't' || first == 'f') {
            return Boolean.class;
        }
        int start = input.position();
        String numeral = input.word();
        input.seek(start);
        if (!numeral.matches("-?\\d+")) {
            return Double.class;
        }
        int bits = new BigInteger(numeral).bitLength();
        return bits < Integer.SIZE ? Integer.class
        : bits < Long.SIZE         ? Long.class
                                   : BigInteger.class;
    }

    private Object readArray(Input input, Type item) throws ReflectiveOperationException {
        if (item == char.class &&input.peek() == '"') {
            return input.string().toCharArray();
        }
        Input list = asList(input);
        Object array = Array.newInstance(Types.erase(item), list.countItems());
        list.take('[');
        for (int index = 0; list.hasItem(); index++) {
            if (item == int.class) {
                ((int[]) array)[index] = (int) readInteger(list, Integer.MAX_VALUE);
            } else if (array instanceof Object[]) {
                ((Object[]) array)[index] = read(list, item);
            } else {
                Array.set(array, index, read(list, item));
            }
        }
        return array;
    }

    private <C extends Collection<Object>> C readInto(C items, Input input, Type item)
            throws ReflectiveOperationException {
        Input list = asList(input);
        list.take('[');
        while (list.hasItem()) {
            items.add(read(list, item));
        }
        return items;
    }

    @SuppressWarnings("unchecked")
    private static Collection<Object> newCollection(Class<?> type)
            throws ReflectiveOperationException {
        if (type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        } else if (type.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        } else if (type.isAssignableFrom(LinkedHashSet.class)) {
            return new LinkedHashSet<>();
        } else if (Modifier.isAbstract(type.getModifiers())
                   || !Collection.class.isAssignableFrom(type)) {
            throw new Misfit("a list");
        }
        return (Collection<Object>) Types.instantiate(type);
    }

    /** The input itself at a list, or the letters of the string that it is at. */
    private static Input asList(Input input) {
        if (input.peek() == '[') {
            return input;
        } else if (input.peek() != '"') {
            throw input.misfit();
        }
        Answer letters = new Answer();
        letters.writeLetters(input.string());
        return new Input(letters.toString().getBytes(StandardCharsets.UTF_8));
    }

    private Object readNode(Input input, Class<?> type, NodeClass nodeClass)
            throws ReflectiveOperationException {
        if (nodeClass.table != null) {
            build(type, nodeClass);
        }
        int index = (int) readInteger(input, Integer.MAX_VALUE);
        if (index < -1 || index >= nodeClass.nodes.length) {
            throw new Misfit(Integer.toString(index));
        }
        return index == -1 ? null : nodeClass.nodes[index];
    }

    /** Each cell is read as its field's type, so a link is read like any other node. */
    private void build(Class<?> type, NodeClass nodeClass) throws ReflectiveOperationException {
        Input table = nodeClass.table;
        nodeClass.table = null;
        table.take('[');
        int[] watched = (int[]) readArray(table, int.class);
        table.take(',');
        nodeClass.create(type, table.countItems(), watched);
        for (Field field : nodeClass.fieldsOf(type)) {
            Type declared = field.getGenericType();
            table.take('[');
            for (int index = 0; table.hasItem(); index++) {
                field.set(nodeClass.nodes[index], read(table, declared));
            }
            table.take(',');
        }
    }

    private static long readInteger(Input input, long largest) {
        long value = input.shortInteger(Long.MIN_VALUE);
        if (value == Long.MIN_VALUE) {
            String numeral = readNumeral(input);
            BigInteger whole = readWhole(numeral);
            if (whole.bitLength() >= Long.SIZE) {
                throw new Misfit(numeral);
            }
            value = whole.longValue();
        }
        if (value > largest || value < ~largest) {
            throw new Misfit(Long.toString(value));
        }
        return value;
    }

    private static BigInteger readWhole(String numeral) {
        try {
            return readDecimal(numeral).toBigIntegerExact();
        } catch (ArithmeticException fraction) {
            throw new Misfit(numeral);
        }
    }

    private static BigDecimal readDecimal(String numeral) {
        try {
            return new BigDecimal(numeral);
        } catch (NumberFormatException infinite) {
            throw new Misfit(numeral);
        }
    }

    private static String readNumeral(Input input) {
        if ("[\"tfn".indexOf(input.peek()) >= 0) {
            throw input.misfit();
        }
        return input.word();
    }

    private static char readLetter(Input input) {
        if (input.peek() != '"') {
            throw input.misfit();
        }
        String text = input.string();
        if (text.length() != 1) {
            throw new Misfit("a string of length " + text.length());
        }
        return text.charAt(0);
    }

    private static boolean readBoolean(Input input) {
        if (input.peek() != 't' && input.peek() != 'f') {
            throw input.misfit();
        }
        return input.word().equals("true");
    }
}
