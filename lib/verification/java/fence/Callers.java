package verifier;

/** Tells the JDK's own calls from the student's. Our classes count as the JDK's. */
final class Callers {
    private static final ClassLoader JDK_LOADER = ClassLoader.getSystemClassLoader().getParent();
    /** These look for settings, fonts and classes by themselves, and manage without them. */
    private static final String[] HOUSEKEEPERS = {
        "sun.security.", "sun.font.", "sun.awt.", "sun.misc.URLClassPath", "jdk.internal.loader.",
        "jdk.internal.platform.", "sun.nio.fs.MimeTypes", "sun.net.www.MimeTable",
    };

    private Callers() {}

    static boolean isJdks(ClassLoader loader) {
        return loader == null || loader == JDK_LOADER;
    }

    /** Whether the JDK called this door itself, and not through reflection for the program. */
    static boolean isCalledByJdk() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!isJdks(frame)) return false;
            if (isFence(frame) || isOpener(frame)) continue;
            return !frame.getMethodName().startsWith("invoke");
        }
        return false;
    }

    /** Whether the JDK wants this for its own needs, so that the student is not to blame. */
    static boolean isHousekeeping() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!isJdks(frame)) return false;
            if (frame.getMethodName().equals("<clinit>")) return true;
            for (String start : HOUSEKEEPERS) {
                if (frame.getClassName().startsWith(start)) return true;
            }
        }
        return false;
    }

    /** Whether this call comes from readAttributes, which changes nothing. */
    static boolean isReadingAttributes() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (isFence(frame)) continue;
            if (!frame.getClassName().startsWith("sun.nio.fs.")) return false;
            if (frame.getMethodName().startsWith("readAttributes")) return true;
        }
        return false;
    }

    private static boolean isFence(StackTraceElement frame) {
        String name = frame.getClassName();
        return name.equals("verifier.Callers") || name.equals("verifier.Rule")
            || name.equals("verifier.Fence");
    }

    /** The methods between a caller and the doors of reflection. */
    private static boolean isOpener(StackTraceElement frame) {
        String name = frame.getMethodName();
        return name.contains("etAccessible") || name.equals("privateLookupIn")
            || name.equals("getReflectionFactory");
    }

    private static boolean isJdks(StackTraceElement frame) {
        try {
            Class.forName(frame.getClassName(), false, JDK_LOADER);
            return true;
        } catch (ClassNotFoundException notTheJdks) {
            // The JDK makes some classes as it runs, and those cannot be found by name.
            return frame.getClassName().startsWith("java.");
        }
    }
}
