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
        // The loader does not matter: some of the JDK's tools come from the program's own.
        if (!Doors.areIn(name)) return null;
        try {
            return new Rewriter(name, bytes).rewrite();
        } catch (Throwable trouble) {
            // Java would go on with this door open.
            System.err.println("The fence cannot guard " + name + ": " + trouble);
            Runtime.getRuntime().halt(1);
            return null;
        }
    }

    /**
     * Each door calls this first, and returns false, 0 or null at once if the answer is true.
     *
     * @param values The door's own object, and then its arguments. Each number is a Long.
     */
    public static boolean refuses(int doorNumber, Object[] values) throws IOException {
        Doors.Door door = Doors.numbered(doorNumber);
        String refused = door.rule.check(values);
        if (refused == null) return false;
        door.answer.give(refused);
        return true;
    }

    /** Windows takes a backslash for a slash, and a mark must not depend on the marker's system. */
    public static String changed(String path) {
        return AllowedFiles.isWindowsPath(path) ? path : path.replace('\\', '/');
    }

    public static long changed(long stackSize) {
        return stackSize <= 0 ? 0 : Threads.grantStack(stackSize);
    }
}
