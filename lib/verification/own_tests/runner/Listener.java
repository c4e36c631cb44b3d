package testrunner;

import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Writes a line when a test or its class begins, and another when it ends, for results.ts. */
final class Listener implements TestExecutionListener {
    private static final int MAX_LENGTH = 1000;
    /** Runner loads this class before it takes System.out away from the tests. */
    private static final PrintStream OUTPUT = System.out;

    private final int seed;
    private final List<String> testClasses;

    Listener(int seed, List<String> testClasses) {
        this.seed = seed;
        this.testClasses = testClasses;
    }

    /** As in "game.MainTest#moves", or only the class. A test keeps it for all its parameters. */
    static String nameOf(Optional<TestSource> found) {
        TestSource source = found.orElse(null);
        if (source instanceof ClassSource) return ((ClassSource) source).getClassName();
        if (!(source instanceof MethodSource)) return "";
        MethodSource method = (MethodSource) source;
        return method.getClassName() + "#" + method.getMethodName();
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        // A test gets the same draws, whatever ran before it.
        Spoiler.seed(31 * test.getUniqueId().hashCode() + seed);
        write("began", test.getUniqueId(), nameOf(test.getSource()));
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        Spoiler.forgetCalls();
        write("ended", test.getUniqueId(), nameOf(test.getSource()), "ABORTED");
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        String status = test.isTest() || thrown != null ? result.getStatus().name() : "GROUP";
        String name = nameOf(test.getSource());
        Spoiler.forgetCalls();
        write("ended", test.getUniqueId(), name, status, wordsOf(thrown), placeOf(thrown));
    }

    void couldNotRun(Throwable trouble) {
        Throwable cause = trouble;
        while (cause.getCause() != null) cause = cause.getCause();
        write("ended", "", "", "FAILED", wordsOf(cause));
    }

    void endRound() {
        write("done");
    }

    private static String wordsOf(Throwable thrown) {
        if (thrown == null) return "";
        String name = thrown.getClass().getSimpleName();
        if (thrown.getMessage() == null) return name;
        return (thrown instanceof AssertionError ? "" : name + ": ") + thrown.getMessage();
    }

    /** The line of the test, as in "MainTest.java:12". */
    private String placeOf(Throwable thrown) {
        if (thrown == null) return "";
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!testClasses.contains(frame.getClassName())) continue;
            return frame.getFileName() + ":" + frame.getLineNumber();
        }
        return "";
    }

    static void write(String... parts) {
        StringJoiner line = new StringJoiner("\t");
        for (String part : parts) {
            String start = part.substring(0, Math.min(part.length(), MAX_LENGTH));
            line.add(start.replace('\t', ' ').replace('\n', ' ').replace('\r', ' '));
        }
        OUTPUT.println(line);
    }
}
