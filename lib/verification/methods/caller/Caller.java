package verifier;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Calls a student's methods. It judges nothing: it follows the steps on its standard input, and
 * reports what came of each call. calls.ts is the other side.
 */
final class Caller {
    private static final List<Method> methods = new ArrayList<>();
    /** Of those, the one to call for each of the six. */
    private static final Map<Six, Method> chosen = new HashMap<>();
    private static volatile Call running;

    private Caller() {}

    public static void main(String[] unused) throws Exception {
        List<String[]> steps = readSteps();
        System.setIn(new Keyboard());
        Folder.rememberFiles();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                if (running != null) running.reportExit();
            }
        });
        for (int number = 0; number < steps.size(); number++) follow(number, steps.get(number));
        // Do not wait for a thread that the solution started.
        Runtime.getRuntime().halt(0);
    }

    private static List<String[]> readSteps() throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        List<String[]> steps = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            steps.add(line.split("\t"));
        }
        return steps;
    }

    private static void follow(int number, String[] step) throws Exception {
        if (step[0].equals("restart")) restart(Arrays.copyOfRange(step, 1, step.length));
        if (step[0].equals("save")) Folder.save(step[1], step[2]);
        if (step[0].equals("call")) call(number, step);
        if (number == 0) Report.write("step", 0, "declared", signatures());
    }

    /** Loads the classes again, so that their static fields start fresh. */
    private static void restart(String[] classes) throws IOException, ClassNotFoundException {
        Folder.removeNewFiles();
        String[] paths = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] places = new URL[paths.length];
        for (int i = 0; i < paths.length; i++) {
            places[i] = new File(paths[i]).getCanonicalFile().toURI().toURL();
        }
        ClassLoader jdk = ClassLoader.getSystemClassLoader().getParent();
        ClassLoader loader = new URLClassLoader(places, jdk);
        methods.clear();
        for (String className : classes) {
            for (Method method : loader.loadClass(className).getDeclaredMethods()) {
                if (method.isSynthetic()) continue;
                method.setAccessible(true);
                methods.add(method);
            }
        }
        for (Six kind : Six.values()) chosen.put(kind, kind.bestOf(methods));
    }

    /** A line for each method, as in "static int Name(int, String)". */
    private static String signatures() {
        StringJoiner lines = new StringJoiner("\n");
        for (Method method : methods) {
            StringJoiner types = new StringJoiner(", ", "(", ")");
            for (Class<?> type : method.getParameterTypes()) types.add(type.getSimpleName());
            String returns = method.getReturnType().getSimpleName().replace("Boolean", "boolean");
            String start = Modifier.isStatic(method.getModifiers()) ? "static " : "";
            lines.add(start + returns + " " + method.getName() + types);
        }
        return lines.toString();
    }

    private static void call(int number, String[] step) throws IOException {
        Six kind = Six.named(step[1]);
        if (chosen.get(kind) == null) {
            Report.write("step", number, "trouble", "not found");
            return;
        }
        Watchdog.beginCall();
        running = new Call(number, kind, chosen.get(kind));
        running.make(Arrays.copyOfRange(step, 2, step.length));
        running = null;
    }
}
