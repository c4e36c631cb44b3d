package testrunner;

import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** The switch that spoil.ts puts at the top of each of the six methods. */
public final class Spoiler {
    private static final Random RANDOM = new Random();
    private static final Set<String> called = new ConcurrentSkipListSet<>();
    private static volatile String spoiled = "";
    private static volatile int way;

    private Spoiler() {}

    /** Notes the call, and says whether the method must return at once. */
    public static boolean spoils(String method) {
        if (called.add(method)) Listener.write("called", method);
        return method.equals(spoiled);
    }

    /** Which of its fixed values the spoiled method returns: 0 or 1. */
    public static int way() {
        return way;
    }

    /** Takes the place of the program's own source of chance, so that a round can be repeated. */
    public static Random random() {
        return RANDOM;
    }

    static void spoil(String method, int newWay) {
        spoiled = method;
        way = newWay;
    }

    static void seed(int seed) {
        // Seeds that are near each other would give the same first draw.
        RANDOM.setSeed(seed * 0x9e3779b97f4a7c15L);
    }

    static void forgetCalls() {
        called.clear();
    }
}
