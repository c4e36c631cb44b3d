package verifier;

import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * The hook while a student's tests run. It spoils one method, and makes wrong ones right. It is
 * among the fence's classes, so a test cannot look inside it.
 */
public final class Spoiler extends Hook {
    /** Larger than a test's board, so that a test comes to its assertion, and does not crash. */
    private static final int WRONG_SIDE = 40;
    private static final String WRONG_SQUARE = "99";

    private final Set<String> called = new ConcurrentSkipListSet<>();
    private volatile Round round;
    private volatile boolean hasThrown;

    private Spoiler() {}

    /** Only the first to ask gets it, and that is Runner. */
    public static synchronized Spoiler claim() {
        if (!isForTests || current != null) throw new SecurityException("This is not allowed here");
        Spoiler spoiler = new Spoiler();
        current = spoiler;
        return spoiler;
    }

    public void beginRound(Round next) {
        round = next;
        HookedMethod.forgetAll();
        Watchdog.beginRound();
        seedChance("");
    }

    /** A test gets the same directions, whatever ran before it. */
    public void seedChance(String test) {
        long seed = 31L * test.hashCode() + round.seed;
        // Seeds that are near each other would give the same first number.
        TestDoors.CHANCE.setSeed(seed * 0x9e3779b97f4a7c15L);
    }

    /** Each call and each refusal is reported once, and after this once more. */
    public void forgetWhatWasReported() {
        called.clear();
        hasThrown = false;
        Report.forgetRefusals();
    }

    /** Writes a line for test_log.ts, with these keys and values. */
    public void report(Object... pairs) {
        Report.write(pairs);
    }

    /** Whether it was thrown while one of the six ran, and so not by a test. */
    public boolean isFromProgram(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            boolean isOfSix = Six.named(frame.getMethodName()) != null;
            if (isOfSix && round.program.contains(frame.getClassName())) return true;
        }
        return false;
    }

    @Override
    boolean isProgram(ClassLoader loader, String className) {
        return round != null && round.program.contains(className);
    }

    @Override
    void noticeThrow() {
        if (round == null || hasThrown || !called.contains(round.spoiled)) return;
        Throwable here = new Throwable();
        if (round.lineOfTestIn(here).isEmpty() || isFromProgram(here)) return;
        hasThrown = true;
        report("event", "threw");
    }

    @Override
    Object answer(HookedMethod method, Object owner, Object[] arguments) throws Throwable {
        String name = method.kind.name();
        if (called.add(name)) report("event", "called", "name", name);
        if (name.equals(round.spoiled)) return spoil(method, round.spoiledValue, arguments);
        if (!method.hasRightTypes()) return GO_ON;
        try {
            if (round.replaced.contains(name)) return RightMethods.call(method.kind, arguments);
            if (!round.corrected.contains(name)) return GO_ON;
            return new Correction(method, owner, arguments).make();
        } catch (ReflectiveOperationException unusualPosition) {
            return GO_ON;
        }
    }

    private static Object spoil(HookedMethod method, String value, Object[] arguments) {
        if (method.kind == Six.DisplayResults) return value;
        if (method.kind == Six.ReadBoardFromFile) return value.equals("null") ? null : wrongBoard();
        if (value.equals("true")) return true;
        if (!value.equals("false")) return Integer.valueOf(value);
        boolean canWrite = method.kind == Six.WriteBoardToFile && method.hasRightTypes();
        if (canWrite) RightMethods.WriteBoardToFile(String.valueOf(arguments[0]), wrongBoard());
        return false;
    }

    private static String[][] wrongBoard() {
        String[][] board = new String[WRONG_SIDE][WRONG_SIDE];
        for (String[] row : board) Arrays.fill(row, WRONG_SQUARE);
        return board;
    }
}
