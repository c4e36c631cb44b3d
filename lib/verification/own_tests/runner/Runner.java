package testrunner;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import verifier.Round;
import verifier.Spoiler;

/**
 * Has JUnit run a student's tests, one round for each line of its standard input. It judges
 * nothing. test_jvm.ts is the other side.
 */
final class Runner {
    private final Spoiler spoiler = Spoiler.claim();
    private final BlockingQueue<String> orders = new LinkedBlockingQueue<>();
    private final Launcher junit = withoutOwnListeners();
    private final URL[] places;

    private Runner(String classFolder) throws IOException {
        places = new URL[] {new File(classFolder).getCanonicalFile().toURI().toURL()};
    }

    /** @param arguments The folder of the student's classes. */
    public static void main(String[] arguments) throws Exception {
        // No static field holds it, so a test cannot find it.
        new Runner(arguments[0]).serve();
    }

    private void serve() throws IOException, InterruptedException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream output = System.out;
        Thread orderTaker = new Thread(() -> takeOrders(input));
        orderTaker.setDaemon(true);
        orderTaker.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportIfTestExits));
        while (true) {
            runRound(new Round(orders.take()));
            spoiler.report("event", "done");
            // This only wakes the other side, which then reads the report.
            output.println();
            // A test may have left it set.
            Thread.interrupted();
        }
    }

    private void runRound(Round round) throws IOException {
        spoiler.beginRound(round);
        Listener listener = new Listener(spoiler, round);
        try (URLClassLoader loader = new FreshLoader(places)) {
            Thread.currentThread().setContextClassLoader(loader);
            hideKeyboardAndScreen();
            for (List<String> family : familiesIn(round.testClasses)) {
                runClasses(family, round.leftOut, listener);
            }
        }
    }

    private void runClasses(List<String> classes, List<String> leftOut, Listener listener) {
        try {
            junit.execute(requestFor(classes, leftOut), listener);
        } catch (OutOfMemoryError full) {
            // JUnit 5 gives up at once, and never says how that test ended.
            spoiler.report("event", "stopped", "message", "It ran out of memory.");
            Runtime.getRuntime().halt(1);
        } catch (Throwable trouble) {
            listener.couldNotRun(trouble);
        }
    }

    /** Each class with those inside it. One broken class fails all that JUnit is given with it. */
    private static Collection<List<String>> familiesIn(List<String> classes) {
        Map<String, List<String>> families = new TreeMap<>();
        for (String name : classes) {
            families.computeIfAbsent(name.split("\\$")[0], outer -> new ArrayList<>()).add(name);
        }
        return families.values();
    }

    /** A signal from outside also starts the shutdown hooks, but with no call of exit. */
    private void reportIfTestExits() {
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : frames) {
                boolean isRuntime = frame.getClassName().equals("java.lang.Runtime");
                if (isRuntime && frame.getMethodName().equals("exit")) {
                    spoiler.report("event", "stopped", "message", "It ended the program.");
                }
            }
        }
    }

    /** JUnit's own listeners write reports that nobody reads, and may need a newer JDK. */
    private static Launcher withoutOwnListeners() {
        LauncherConfig.Builder config = LauncherConfig.builder();
        config.enableTestExecutionListenerAutoRegistration(false);
        return LauncherFactory.create(config.build());
    }

    /** Ends Java when the input ends, so that a test which hangs does not outlive verify. */
    private void takeOrders(BufferedReader input) {
        try {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                orders.add(line);
            }
        } catch (IOException ignored) {
            // That is an end too.
        }
        Runtime.getRuntime().halt(0);
    }

    private static LauncherDiscoveryRequest requestFor(List<String> classes, List<String> leftOut) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (String name : classes) request.selectors(DiscoverySelectors.selectClass(name));
        PostDiscoveryFilter filter = test -> {
            String name = Listener.nameOf(test.getSource());
            boolean isLeftOut = leftOut.contains(name) || leftOut.contains(name.split("#")[0]);
            return FilterResult.includedIf(name.isEmpty() || !isLeftOut);
        };
        // The listener needs one test at a time, and only our own limit on time holds.
        request.configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        request.configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
        return request.filters(filter).build();
    }

    private static void hideKeyboardAndScreen() {
        OutputStream nowhere = new OutputStream() {
            @Override
            public void write(int oneByte) {}
        };
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(nowhere));
        System.setErr(new PrintStream(nowhere));
    }

    /** Gives each round fresh static fields, though the classes are on the class path too. */
    private static final class FreshLoader extends URLClassLoader {
        FreshLoader(URL[] places) {
            super(places);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            boolean isStudents = findResource(name.replace('.', '/') + ".class") != null;
            return isStudents ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
