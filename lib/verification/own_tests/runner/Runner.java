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
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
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
import verifier.Spoiler;

/**
 * Has JUnit run a student's tests, one round for each line of its standard input. It judges
 * nothing. rounds.ts is the other side.
 */
final class Runner {
    private final Spoiler spoiler = Spoiler.claim();
    private final BlockingQueue<String> orders = new LinkedBlockingQueue<>();
    private final Launcher junit = withoutOwnListeners();
    private final URL[] places;

    private Runner(File classFolder) throws IOException {
        places = new URL[] {classFolder.getCanonicalFile().toURI().toURL()};
    }

    /** @param arguments The folder of the student's classes. */
    public static void main(String[] arguments) throws Exception {
        // No static field holds it, so a test cannot find it.
        new Runner(new File(arguments[0])).serve();
    }

    private void serve() throws IOException, InterruptedException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream output = System.out;
        Thread orderTaker = new Thread(() -> takeOrders(input));
        orderTaker.setDaemon(true);
        orderTaker.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportIfTestExits));
        while (true) {
            runRound(Arrays.asList(orders.take().split("\t", -1)).iterator());
            spoiler.report("event", "done");
            // This only wakes the other side, which then reads the report.
            output.println();
            // A test may have left it set.
            Thread.interrupted();
        }
    }

    private void runRound(Iterator<String> order) throws IOException {
        String key = order.next();
        String spoiled = order.next();
        String value = order.next();
        List<String> replaced = wordsIn(order.next());
        int seed = Integer.parseInt(order.next());
        List<String> classes = wordsIn(order.next());
        List<String> leftOut = wordsIn(order.next());
        spoiler.beginRound(key, spoiled, value, replaced);
        Listener listener = new Listener(spoiler, seed, classes);
        // A new loader gives each round fresh static fields.
        try (URLClassLoader loader = new URLClassLoader(places)) {
            Thread.currentThread().setContextClassLoader(loader);
            hideKeyboardAndScreen();
            for (List<String> family : familiesIn(classes)) runClasses(family, leftOut, listener);
        }
    }

    private void runClasses(List<String> classes, List<String> leftOut, Listener listener) {
        try {
            junit.execute(requestFor(classes, leftOut), listener);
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
                    spoiler.report("event", "exited");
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

    /** @param leftOut Tests and whole classes, under the names that Listener gives them. */
    private static LauncherDiscoveryRequest requestFor(List<String> classes, List<String> leftOut) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (String name : classes) request.selectors(DiscoverySelectors.selectClass(name));
        PostDiscoveryFilter filter = test -> {
            String name = Listener.nameOf(test.getSource());
            boolean isLeftOut = leftOut.contains(name) || leftOut.contains(name.split("#")[0]);
            return FilterResult.includedIf(name.isEmpty() || !isLeftOut);
        };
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

    private static List<String> wordsIn(String text) {
        return Arrays.asList(text.split(" "));
    }
}
