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
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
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

/**
 * Has JUnit run a student's tests, one round for each line of its standard input. It judges
 * nothing. rounds.ts is the other side.
 */
final class Runner {
    private static final BlockingQueue<String> orders = new LinkedBlockingQueue<>();

    private Runner() {}

    /** @param arguments The folder of the student's classes. */
    public static void main(String[] arguments) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Thread orderTaker = new Thread(() -> takeOrders(input));
        // If JUnit cannot start, this thread must not keep Java alive.
        orderTaker.setDaemon(true);
        orderTaker.start();
        URL[] places = {new File(arguments[0]).getCanonicalFile().toURI().toURL()};
        Launcher junit = withoutOwnListeners();
        while (true) {
            Iterator<String> order = Arrays.asList(orders.take().split("\t", -1)).iterator();
            String spoiled = order.next();
            int way = Integer.parseInt(order.next());
            int seed = Integer.parseInt(order.next());
            List<String> classes = wordsIn(order.next());
            List<String> leftOut = wordsIn(order.next());
            Spoiler.spoil(spoiled, way);
            Listener listener = new Listener(seed, classes);
            // A new loader gives each round fresh static fields.
            try (URLClassLoader loader = new URLClassLoader(places)) {
                Thread.currentThread().setContextClassLoader(loader);
                hideKeyboardAndScreen();
                junit.execute(requestFor(classes, leftOut), listener);
            } catch (Throwable trouble) {
                listener.couldNotRun(trouble);
            }
            listener.endRound();
        }
    }

    /** JUnit's own listeners write reports that nobody reads, and may need a newer JDK. */
    private static Launcher withoutOwnListeners() {
        LauncherConfig.Builder config = LauncherConfig.builder();
        config.enableTestExecutionListenerAutoRegistration(false);
        return LauncherFactory.create(config.build());
    }

    /** Ends Java when the input ends, so that a test which hangs does not outlive verify. */
    private static void takeOrders(BufferedReader input) {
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
