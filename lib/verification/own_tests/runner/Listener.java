package testrunner;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.ComparisonFailure;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.ValueWrapper;
import verifier.Round;
import verifier.Spoiler;

/** Reports when a test or its class begins, and how it ends, for test_log.ts. */
final class Listener implements TestExecutionListener {
    private static final int MAX_LENGTH = 2000;
    /** Causes can go round in a circle. */
    private static final int MAX_CAUSES = 5;

    private final Spoiler spoiler;
    private final Round round;
    /** Our own ID for each of JUnit's, which may hold an object's hash, and so never come again. */
    private final Map<String, String> ids = new HashMap<>();
    private final Map<String, Integer> timesSeen = new HashMap<>();

    Listener(Spoiler spoiler, Round round) {
        this.spoiler = spoiler;
        this.round = round;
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
        String id = idOf(test);
        spoiler.seedChance(id + timesSeen.merge(id, 1, Integer::sum));
        spoiler.report("event", "began", "id", id, "name", nameOf(test.getSource()));
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        reportEnd(idOf(test), nameOf(test.getSource()), "skipped", null);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        reportEnd(idOf(test), nameOf(test.getSource()), outcomeOf(test, result), thrown);
    }

    void couldNotRun(Throwable trouble) {
        reportEnd("", "", "broken", trouble);
    }

    /** Each set of parameters has its own ID, but all the repetitions of a test share one. */
    private String idOf(TestIdentifier test) {
        if (!test.getParentId().isPresent()) return test.getUniqueId();
        return ids.computeIfAbsent(test.getUniqueId(), unused -> {
            String parent = test.getParentId().get();
            String id = ids.getOrDefault(parent, parent) + "/" + nameOf(test.getSource());
            return isRepetition(test) ? id : id + ":" + timesSeen.merge(id, 1, Integer::sum);
        });
    }

    private static boolean isRepetition(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        boolean isOneOfMany = test.getUniqueId().contains("[test-template-invocation:");
        if (!isOneOfMany || !(source instanceof MethodSource)) return false;
        MethodSource method = (MethodSource) source;
        return AnnotationSupport.isAnnotated(method.getJavaMethod(), RepeatedTest.class);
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
            "message", wordsOf(told), "line", thrown == null ? "" : round.lineOfTestIn(thrown),
            "texts", textsIn(thrown), "isAssertion", isAssertion(thrown));
    }

    /** JUnit may have wrapped it, or have added it to a crash that came first. */
    private boolean isAssertion(Throwable thrown) {
        if (thrown == null) return false;
        for (Throwable later : thrown.getSuppressed()) {
            if (later instanceof AssertionError) return true;
        }
        Throwable found = thrown instanceof AssertionError ? thrown : firstCauseOf(thrown);
        return found instanceof AssertionError && !spoiler.isFromProgram(found);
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
