package verifier;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;

/**
 * The hook during a game. It reports each call of the six methods, with its arguments and the line
 * that made it, and changes nothing. main_calls.ts is the other side.
 */
final class Follower extends Hook {
    /** Together these keep the report under 8 MiB, even if the game never ends. */
    private static final int MAX_CALLS = 4000;
    private static final int MAX_ARGUMENTS = 4;
    private static final int MAX_TEXT = 200;
    private static final int MAX_SIDE = 6;

    private static final int NO_DRAW = -1;
    /** The frames above the caller's: describe, answer, enter, and the method that was called. */
    private static final int FRAMES_ABOVE_CALLER = 4;

    private final Map<Class<?>, Field[]> fieldsOfPositions = new HashMap<>();
    private int callsLeft = MAX_CALLS;
    private long ownNanoseconds;

    Follower() {
        lastDraw = NO_DRAW;
    }

    @Override
    synchronized Object answer(String key, String method, String type, Object[] arguments) {
        if (callsLeft == 0 || arguments.length > MAX_ARGUMENTS) return GO_ON;
        callsLeft--;
        long began = System.nanoTime();
        try {
            describe(method, arguments);
        } catch (ReflectiveOperationException | RuntimeException | VirtualMachineError trouble) {
            // The game must go on as it would without us.
            callsLeft = 0;
        }
        lastDraw = NO_DRAW;
        ownNanoseconds += System.nanoTime() - began;
        return GO_ON;
    }

    private void describe(String method, Object[] arguments) throws ReflectiveOperationException {
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < values.length; i++) values[i] = plain(arguments[i]);
        StackTraceElement caller = callerIn(new Throwable().getStackTrace());
        Report.write("called", Report.cut(method, MAX_TEXT), "values", values,
            "file", caller.getFileName(), "line", caller.getLineNumber(),
            "lastDraw", lastDraw, "ownMs", ownNanoseconds / 1_000_000);
    }

    /** A stream or an executor may stand between the student's line and the method. */
    private static StackTraceElement callerIn(StackTraceElement[] frames) {
        int at = FRAMES_ABOVE_CALLER;
        while (at < frames.length - 1 && frames[at].getClassName().startsWith("java.")) at++;
        return frames[at];
    }

    /** A number, a text, a board as a list of one text, a position as x and y, or else null. */
    private Object plain(Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Integer || value instanceof Long) return value;
        if (value instanceof String) return Report.cut((String) value, MAX_TEXT);
        if (value instanceof String[][]) return new Object[] {textOf((String[][]) value)};
        if (Callers.isJdks(value.getClass().getClassLoader())) return null;
        Field[] fields = fieldsOfPositions.get(value.getClass());
        if (fields == null) {
            fields = Positions.fieldsOf(value.getClass());
            fieldsOfPositions.put(value.getClass(), fields);
        }
        return new Object[] {fields[0].get(value), fields[1].get(value)};
    }

    private static String textOf(String[][] board) {
        if (board.length > MAX_SIDE) throw new IllegalArgumentException("It is too large to show.");
        StringBuilder text = new StringBuilder();
        for (String[] row : board) text.append(String.join(" ", row)).append('/');
        return Report.cut(text.toString(), MAX_TEXT);
    }
}
