package verifier;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a student's program inside its own folder. Java starts this agent before the program. It
 * changes the JDK's own classes, so that each of the {@link Doors} begins with a call to us.
 *
 * <p>Nothing in the fence uses a lambda, because the first one adds a quarter to Java's start.
 */
public final class Fence implements ClassFileTransformer {
    private static boolean isUp;

    private Fence() {}

    /** @param order The milliseconds that the run may take, its purpose, and the report's path. */
    public static void premain(String order, Instrumentation java)
            throws IOException, UnmodifiableClassException {
        if (isUp) throw new SecurityException("The fence is already up.");
        isUp = true;
        String[] parts = order.split(",");
        Report.open(parts[2]);
        AllowedFiles.prepare();
        Watchdog.begin(Long.parseLong(parts[0]));
        if (parts[1].equals("game")) Hook.current = new Follower();
        Hook.isForTests = parts[1].equals("tests");

        List<Class<?>> loadedBefore = new ArrayList<>();
        Doors.prepare();
        if (Hook.isForTests) TestDoors.prepare();
        java.addTransformer(new Fence(), true);
        for (Class<?> loaded : java.getAllLoadedClasses()) {
            if (Doors.areIn(loaded.getName().replace('.', '/'))) loadedBefore.add(loaded);
        }
        java.retransformClasses(loadedBefore.toArray(new Class<?>[0]));
    }

    /** Java calls this with each class that it loads. To return null leaves the class as it is. */
    @Override
    public byte[] transform(
            ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        Hook hook = Hook.current;
        boolean mayBeProgram = hook != null && loader != null && name != null;
        boolean isProgram = mayBeProgram && hook.isProgram(loader, name.replace('/', '.'));
        // For a door the loader does not matter: some of the JDK's tools come from the program's.
        if (!isProgram && !Doors.areIn(name)) return null;
        try {
            return new Rewriter(name, bytes, isProgram ? loader : null).rewrite();
        } catch (Throwable trouble) {
            // Java would go on with this door open.
            System.err.println("The fence cannot guard " + name + ": " + trouble);
            Runtime.getRuntime().halt(1);
            return null;
        }
    }

    /**
     * Each door calls this first, and returns the answer at once unless it is Hook.GO_ON.
     *
     * @param values The door's own object, and then its arguments. Each number is a Long.
     */
    public static Object enter(int doorNumber, Object[] values) throws IOException {
        Doors.Door door = Doors.numbered(doorNumber);
        if (door.rule == Rule.UNDER_TESTS) return TestDoors.answer(door.methods[0]);
        String refused = door.rule.check(values);
        if (refused == null) return Hook.GO_ON;
        door.answer.give(refused);
        return null;
    }

    public static Object changed(int doorNumber, Object argument) {
        Doors.Door door = Doors.numbered(doorNumber);
        if (door.rule == Rule.UNDER_TESTS) return TestDoors.changed(door.methods[0], argument);
        if (door.rule == Rule.STACK_SIZE) return Threads.grantStack((Long) argument);
        // Windows takes a backslash for a slash, and a mark must not depend on the marker's system.
        String path = (String) argument;
        return AllowedFiles.hasDrive(path) ? path : path.replace('\\', '/');
    }

    /** Any answer as a whole number. Null and false are 0. */
    public static long longIn(Object answer) {
        if (answer instanceof Number) return ((Number) answer).longValue();
        return Boolean.TRUE.equals(answer) ? 1 : 0;
    }

    public static double doubleIn(Object answer) {
        return answer instanceof Double ? (Double) answer : longIn(answer);
    }
}
