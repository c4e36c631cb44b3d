package verifier;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** What one round of tests is to do. test_jvm.ts writes it as one line, in the order below. */
public final class Round {
    final String spoiled;
    final String spoiledValue;
    final List<String> replaced;
    final List<String> corrected;
    final int seed;
    /** The classes that get hooks. */
    final List<String> program;
    public final List<String> testClasses;
    /** Tests and whole classes, under the names that Listener gives them. */
    public final List<String> leftOut;

    public Round(String line) {
        Iterator<String> parts = Arrays.asList(line.split("\t", -1)).iterator();
        spoiled = parts.next();
        spoiledValue = parts.next();
        replaced = wordsIn(parts.next());
        corrected = wordsIn(parts.next());
        seed = Integer.parseInt(parts.next());
        program = wordsIn(parts.next());
        testClasses = wordsIn(parts.next());
        leftOut = wordsIn(parts.next());
    }

    /** As in "MainTest.java:12". It is empty if no test was running. */
    public String lineOfTestIn(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!testClasses.contains(frame.getClassName())) continue;
            return frame.getFileName() + ":" + frame.getLineNumber();
        }
        return "";
    }

    private static List<String> wordsIn(String text) {
        return Arrays.asList(text.split(" "));
    }
}
