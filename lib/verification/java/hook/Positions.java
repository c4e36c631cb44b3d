package verifier;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Makes, reads and moves a student's Position, which may not be quite like the exercise's. */
final class Positions {
    private static final String X_FIELD = "(?i)x|row.*";
    private static final String Y_FIELD = "(?i)y|col.*";

    private Positions() {}

    static Object make(Class<?> type, int x, int y) throws ReflectiveOperationException {
        Object position;
        try {
            position = open(type.getDeclaredConstructor(int.class, int.class)).newInstance(x, y);
        } catch (NoSuchMethodException noSuchConstructor) {
            position = open(type.getDeclaredConstructor()).newInstance();
            field(type, X_FIELD).set(position, x);
            field(type, Y_FIELD).set(position, y);
        }
        for (Object number : xAndYOf(position)) {
            if (!(number instanceof Number)) throw new NoSuchMethodException();
        }
        return position;
    }

    static Object[] xAndYOf(Object position) throws ReflectiveOperationException {
        return new Object[] {read(position, "getX", X_FIELD), read(position, "getY", Y_FIELD)};
    }

    /** The fields for x and y. To read those runs none of the student's code, as a getter would. */
    static Field[] fieldsOf(Class<?> type) throws NoSuchFieldException {
        return new Field[] {field(type, X_FIELD), field(type, Y_FIELD)};
    }

    /** Whether two of them can be equal without being the very same one. */
    static boolean hasEquals(Class<?> type) {
        for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals("equals")) return true;
            }
        }
        return false;
    }

    static void moveTo(Object position, int x, int y) throws ReflectiveOperationException {
        write(position, "setX", X_FIELD, x);
        write(position, "setY", Y_FIELD, y);
    }

    private static void write(Object position, String setter, String fieldNames, int value)
            throws ReflectiveOperationException {
        try {
            open(position.getClass().getDeclaredMethod(setter, int.class)).invoke(position, value);
        } catch (NoSuchMethodException noSetter) {
            field(position.getClass(), fieldNames).set(position, value);
        }
    }

    private static Object read(Object position, String getter, String fieldNames)
            throws ReflectiveOperationException {
        try {
            return open(position.getClass().getDeclaredMethod(getter)).invoke(position);
        } catch (NoSuchMethodException | InvocationTargetException noGetter) {
            return field(position.getClass(), fieldNames).get(position);
        }
    }

    private static Field field(Class<?> type, String names) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                boolean fits = field.getType() == int.class && field.getName().matches(names);
                if (fits) return open(field);
            }
        }
        throw new NoSuchFieldException();
    }

    private static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }
}
