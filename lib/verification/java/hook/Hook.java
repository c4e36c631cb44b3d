package verifier;

import java.util.Random;

/**
 * The one way into a student's six methods. hook.ts puts a call of {@link #enter} at the top of
 * each. It does nothing until a class of ours has set {@link #current}: Follower in a game, and
 * Spoiler under the student's tests.
 *
 * <p>It is compiled with the student's sources too, so it uses no other class of ours.
 */
public abstract class Hook {
    /** The answer that lets the student's own method run. */
    public static final Object GO_ON = new Object();
    /** Takes the place of each new Random() while tests run, so that a round can be repeated. */
    public static final Random CHANCE = new Random();

    /** hook.ts has GenerateDirection put its answer here as it returns. */
    public static volatile int lastDraw;

    static volatile Hook current;
    /** Whether this run is one of the student's tests. */
    static boolean isForTests;

    Hook() {}

    /**
     * Returns what the method must return at once, or GO_ON.
     *
     * @param key Only the calls that hook.ts wrote have the right one.
     * @param type The method's return type, as the student wrote it.
     */
    public static Object enter(String key, String method, String type, Object[] arguments) {
        Hook hook = current;
        return hook == null ? GO_ON : hook.answer(key, method, type, arguments);
    }

    /** Gives an answer the type that its method returns. */
    @SuppressWarnings("unchecked")
    public static <T> T typed(Object answer) {
        return (T) answer;
    }

    abstract Object answer(String key, String method, String type, Object[] arguments);
}
