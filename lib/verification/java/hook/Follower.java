package verifier;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * The hook during a game. It reports each call of the six methods, with its arguments and the line
 * that made it, and changes nothing. main_calls.ts is the other side.
 */
final class Follower extends Hook {
    /** Together these keep the report under 8 MiB, even if the game never ends. */
    private static final int MAX_CALLS = 4000;
    private static final int MAX_TEXT = 200;
    private static final int MAX_SIDE = 6;

    /** The frames above the caller's: describe, answer, enter, and the method that was called. */
    private static final int FRAMES_ABOVE_CALLER = 4;

    private final Set<String> followed = Collections.synchronizedSet(new HashSet<>());
    private Field[] xAndY;
    private volatile int callsLeft = MAX_CALLS;
    private long ownNanoseconds;

    @Override
    boolean isProgram(ClassLoader loader, String className) {
        return loader == ClassLoader.getSystemClassLoader();
    }

    @Override
    Object answer(HookedMethod method, Object owner, Object[] arguments) throws Throwable {
        if (callsLeft <= 0 || !method.hasRightTypes()) return GO_ON;
        followed.add(method.className + method.kind);
        if (method.kind != Six.GenerateDirection) {
            describe(method, arguments);
            return GO_ON;
        }
        // A hook is at the top of its method, so only a call of our own can see the direction.
        Object direction = method.callAsWritten(owner, arguments);
        describe(method, new Object[] {direction});
        return direction;
    }

    private synchronized void describe(HookedMethod method, Object[] given) {
        Six kind = method.kind;
        long began = System.nanoTime();
        try {
            StackTraceElement caller = callerIn(new Throwable().getStackTrace());
            // Main.MoveWarrior may only hand its call on to Game.MoveWarrior.
            boolean isHandedOn = Six.named(caller.getMethodName()) == kind
                && !caller.getClassName().equals(method.className)
                && followed.contains(caller.getClassName() + kind);
            if (isHandedOn) return;
            Object[] values = new Object[given.length];
            for (int i = 0; i < values.length; i++) values[i] = plain(given[i]);
            Report.write("called", kind.name(), "values", values, "file", caller.getFileName(),
                "line", caller.getLineNumber(), "ownMs", ownNanoseconds / 1_000_000);
            callsLeft--;
        } catch (ReflectiveOperationException | RuntimeException | VirtualMachineError trouble) {
            // The game must go on as it would without us.
            callsLeft = 0;
        }
        ownNanoseconds += System.nanoTime() - began;
    }

    /** A stream or an executor may stand between the student's line and the method. */
    private static StackTraceElement callerIn(StackTraceElement[] frames) {
        int at = FRAMES_ABOVE_CALLER;
        while (at < frames.length - 1 && frames[at].getClassName().startsWith("java.")) at++;
        return frames[at];
    }

    /** A number, a text, a board as a list of one text, or a position as x and y. */
    private Object plain(Object value) throws ReflectiveOperationException {
        if (value instanceof Number) return value;
        if (value instanceof String) return Report.cut((String) value, MAX_TEXT);
        if (value instanceof String[][]) return new Object[] {textOf((String[][]) value)};
        if (xAndY == null) {
            xAndY = Positions.fieldsOf(value.getClass());
            Report.write("hasEquals", Positions.hasEquals(value.getClass()));
        }
        return new Object[] {xAndY[0].get(value), xAndY[1].get(value)};
    }

    private static String textOf(String[][] board) {
        if (board.length > MAX_SIDE) throw new IllegalArgumentException("It is too large to show.");
        StringBuilder text = new StringBuilder();
        for (String[] row : board) text.append(String.join(" ", row)).append('/');
        return Report.cut(text.toString(), MAX_TEXT);
    }
}
