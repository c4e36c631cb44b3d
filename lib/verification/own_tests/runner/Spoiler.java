package verifier;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * The hook while a student's tests run. It spoils one method, and has others replaced by right
 * ones. It is among the fence's classes, so a test cannot look inside it.
 */
public final class Spoiler extends Hook {
    private final Set<String> called = new ConcurrentSkipListSet<>();
    private volatile String key = "";
    private volatile String spoiled = "";
    private volatile String spoiledValue = "";
    private volatile Map<String, Method> replaced = new HashMap<>();

    private Spoiler() {}

    /** Only the first to ask gets it, and that is Runner. */
    public static synchronized Spoiler claim() {
        if (!isForTests || current != null) throw new SecurityException("This is not allowed here");
        Spoiler spoiler = new Spoiler();
        current = spoiler;
        return spoiler;
    }

    public void beginRound(String hookKey, String method, String value, List<String> toReplace) {
        Map<String, Method> right = new HashMap<>();
        for (Method one : RightMethods.class.getDeclaredMethods()) {
            if (toReplace.contains(one.getName())) right.put(one.getName(), one);
        }
        key = hookKey;
        spoiled = method;
        spoiledValue = value;
        replaced = right;
    }

    /** Each call and each refusal is reported once, and after this once more. */
    public void forgetWhatWasReported() {
        called.clear();
        Report.forgetRefusals();
    }

    /** Writes a line for round_results.ts, with these keys and values. */
    public void report(Object... pairs) {
        Report.write(pairs);
    }

    @Override
    Object answer(String givenKey, String method, String type, Object[] arguments) {
        if (!givenKey.equals(key)) return GO_ON;
        if (called.add(method)) report("event", "called", "name", method);
        if (method.equals(spoiled)) return valueAs(type, spoiledValue);
        Method right = replaced.get(method);
        if (right == null || !right.getReturnType().getSimpleName().equalsIgnoreCase(type)) {
            return GO_ON;
        }
        return call(right, arguments);
    }

    private static Object call(Method right, Object[] arguments) {
        try {
            return right.invoke(null, arguments);
        } catch (IllegalArgumentException | IllegalAccessException otherParameters) {
            return GO_ON;
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            if (cause instanceof RuntimeException) throw (RuntimeException) cause;
            // Its Position is of a kind that we cannot use.
            return GO_ON;
        }
    }

    /** A student may have given a method another type than the exercise does. */
    private static Object valueAs(String type, String value) {
        switch (type) {
            case "boolean":
            case "Boolean":
                return value.equals("true");
            case "String":
                return value;
            case "String[][]":
                return value.equals("null") ? null : new String[][] {{value}};
            case "int":
            case "Integer":
                return numberIn(value);
            case "byte":
                return (byte) numberIn(value);
            case "short":
                return (short) numberIn(value);
            case "char":
                return (char) numberIn(value);
            case "long":
                return (long) numberIn(value);
            case "float":
                return (float) numberIn(value);
            case "double":
                return (double) numberIn(value);
            default:
                return null;
        }
    }

    private static int numberIn(String value) {
        try {
            return Integer.parseInt(value);
        } catch (NumberFormatException notANumber) {
            return value.equals("true") ? 1 : 0;
        }
    }
}
