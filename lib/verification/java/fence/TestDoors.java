package verifier;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.Random;

/** More doors, for a student's tests. They refuse nothing, but make each round like the last. */
final class TestDoors {
    /** Where chance comes from, if the student gives no seed. Listener seeds it for each test. */
    static final Random CHANCE = new Random(0);
    /** Is set from the start of "new Random()" until that hands on a seed from the clock. */
    private static final ThreadLocal<Boolean> lacksSeed = new ThreadLocal<>();
    private static InputStream keyboard;
    private static BufferedReader keyboardReader;

    private TestDoors() {}

    static void prepare() {
        add("java/lang/Math", "random", Answer.NOTHING);
        add("java/util/concurrent/ThreadLocalRandom", "nextSeed", Answer.NOTHING);
        add("java/util/Random", "<init>()", Answer.NOTHING);
        add("java/util/Random", "<init>(J", Answer.OTHER_ARGUMENT);

        // A busy machine could break a test's own limit on time, so only ours holds.
        String limitsOfFour = "org/junit/internal/runners/statements/FailOnTimeout$Builder";
        add(limitsOfFour, "withTimeout", Answer.OTHER_ARGUMENT);
        String limitsOfFive = "assertTimeout assertTimeoutPreemptively";
        add("org/junit/jupiter/api/Assertions", limitsOfFive, Answer.OTHER_ARGUMENT);

        add("java/lang/IO", "reader", Answer.NOTHING);
        String thrown = "java/lang/AssertionError java/lang/RuntimeException java/io/IOException";
        add(thrown, "<init>", Answer.NOTHING);
    }

    private static void add(String classes, String methods, Answer answer) {
        Doors.add(classes, methods, Rule.UNDER_TESTS, answer);
    }

    /** @param door The first of its methods, as Doors keeps it. */
    static Object answer(String door) {
        if (door.equals("random(")) return CHANCE.nextDouble();
        if (door.equals("nextSeed(")) return CHANCE.nextLong();
        if (door.equals("reader(")) return readerOf(System.in);
        if (door.equals("<init>()")) lacksSeed.set(true);
        else if (Hook.current != null) Hook.current.noticeThrow();
        return Hook.GO_ON;
    }

    static Object changed(String door, Object argument) {
        if (door.equals("withTimeout(")) return 0L;
        if (door.equals("assertTimeout(")) return Duration.ofDays(1);
        if (lacksSeed.get() == null) return argument;
        lacksSeed.remove();
        return CHANCE.nextLong();
    }

    /** IO.readln would keep its first reader for as long as the JVM lives. */
    private static synchronized BufferedReader readerOf(InputStream input) {
        if (input != keyboard) keyboardReader = new BufferedReader(new InputStreamReader(input));
        keyboard = input;
        return keyboardReader;
    }
}
