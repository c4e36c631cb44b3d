package testrunner;

import java.util.List;
import java.util.Optional;
import org.junit.ComparisonFailure;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.ValueWrapper;
import verifier.Hook;
import verifier.Spoiler;

/** Reports when a test or its class begins, and how it ends, for round_results.ts. */
final class Listener implements TestExecutionListener {
    private static final int MAX_LENGTH = 2000;
    /** Causes can go round in a circle. */
    private static final int MAX_CAUSES = 5;

    private final Spoiler spoiler;
    private final int seed;
    private final List<String> testClasses;

    Listener(Spoiler spoiler, int seed, List<String> testClasses) {
        this.spoiler = spoiler;
        this.seed = seed;
        this.testClasses = testClasses;
    }

    /** As in "game.MainTest#moves", or only the class. A test keeps it for all its parameters. */
    static String nameOf(Optional<TestSource> found) {
        TestSource source = found.orElse(null);
        if (source instanceof ClassSource) return ((ClassSource) source).getClassName();
        if (!(source instanceof MethodSource)) return "";
        MethodSource method = (MethodSource) source;
        return method.getClassName() + "#" + method.getMethodName().split("\\[")[0];
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        // A test gets the same draws, whatever ran before it.
        long ownSeed = 31L * test.getUniqueId().hashCode() + seed;
        // Seeds that are near each other would give the same first draw.
        Hook.CHANCE.setSeed(ownSeed * 0x9e3779b97f4a7c15L);
        String name = nameOf(test.getSource());
        spoiler.report("event", "began", "id", test.getUniqueId(), "name", name);
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        reportEnd(test.getUniqueId(), nameOf(test.getSource()), "skipped", null);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        String name = nameOf(test.getSource());
        reportEnd(test.getUniqueId(), name, outcomeOf(test, result), thrown);
    }

    void couldNotRun(Throwable trouble) {
        reportEnd("", "", "broken", trouble);
    }

    private static String outcomeOf(TestIdentifier test, TestExecutionResult result) {
        TestExecutionResult.Status status = result.getStatus();
        if (status == TestExecutionResult.Status.ABORTED) return "skipped";
        if (status == TestExecutionResult.Status.SUCCESSFUL) return test.isTest() ? "passed" : "";
        // Each version of JUnit has its own way to say that it cannot run a class at all.
        String name = nameOf(test.getSource());
        if (name.isEmpty() || name.endsWith("#initializationError")) return "broken";
        boolean isJUnits = result.getThrowable().orElse(null) instanceof JUnitException;
        return isJUnits && !name.contains("#") ? "broken" : "failed";
    }

    private void reportEnd(String id, String name, String outcome, Throwable thrown) {
        spoiler.forgetWhatWasReported();
        Throwable told = outcome.equals("broken") ? firstCauseOf(thrown) : thrown;
        spoiler.report("event", "ended", "id", id, "name", name, "outcome", outcome,
            "message", wordsOf(told), "line", lineOf(thrown), "texts", textsIn(thrown));
    }

    private static Throwable firstCauseOf(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; i < MAX_CAUSES && cause != null && cause.getCause() != null; i++) {
            cause = cause.getCause();
        }
        return cause;
    }

    private static String wordsOf(Throwable thrown) {
        if (thrown == null) return "";
        String name = thrown.getClass().getSimpleName();
        if (thrown.getMessage() == null) return name;
        return cut((thrown instanceof AssertionError ? "" : name + ": ") + thrown.getMessage());
    }

    /** The line of the test, as in "MainTest.java:12". */
    private String lineOf(Throwable thrown) {
        if (thrown == null) return "";
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!testClasses.contains(frame.getClassName())) continue;
            return frame.getFileName() + ":" + frame.getLineNumber();
        }
        return "";
    }

    /** The text that was expected and the one that came, if the test compared two texts. */
    private static String[] textsIn(Throwable thrown) {
        Throwable cause = firstCauseOf(thrown);
        if (cause instanceof ComparisonFailure) {
            ComparisonFailure failure = (ComparisonFailure) cause;
            return bothIfTexts(failure.getExpected(), failure.getActual());
        }
        if (!(cause instanceof AssertionFailedError)) return null;
        AssertionFailedError failure = (AssertionFailedError) cause;
        return bothIfTexts(valueOf(failure.getExpected()), valueOf(failure.getActual()));
    }

    private static Object valueOf(ValueWrapper wrapper) {
        return wrapper == null ? null : wrapper.getValue();
    }

    private static String[] bothIfTexts(Object expected, Object actual) {
        if (!(expected instanceof String && actual instanceof String)) return null;
        return new String[] {cut((String) expected), cut((String) actual)};
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), MAX_LENGTH));
    }
}
