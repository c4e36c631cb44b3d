package verifier;

/**
 * The one way into a student's six methods. As a class of theirs is loaded, the fence puts a call
 * of {@link #enter} at the top of each. Follower is the hook in a game, and Spoiler under tests.
 */
public abstract class Hook {
    /** The answer that lets a method run as it was written. */
    public static final Object GO_ON = new Object();

    static volatile Hook current;
    /** Whether this run is one of the student's tests. */
    static boolean isForTests;

    Hook() {}

    /**
     * Returns what the method must return at once, or GO_ON.
     *
     * @param values The method's own object, and then its arguments. Each number is a Long.
     */
    public static Object enter(int number, Object[] values) throws Throwable {
        HookedMethod method = HookedMethod.numbered(number);
        if (method == null || !method.wantsHook()) return GO_ON;
        Object[] arguments = new Object[values.length - 1];
        for (int i = 0; i < arguments.length; i++) {
            Object value = values[1 + i];
            // The exercise's numbers are all ints.
            arguments[i] = value instanceof Long ? (Object) ((Long) value).intValue() : value;
        }
        return method.asItsType(current.answer(method, values[0], arguments));
    }

    /** Whether a class is a part of the student's program, and so gets hooks. */
    abstract boolean isProgram(ClassLoader loader, String className);

    abstract Object answer(HookedMethod method, Object owner, Object[] arguments) throws Throwable;

    /** Under tests, this is told of each exception and each failed assertion as it is made. */
    void noticeThrow() {}
}
