// The Java program that calls a student's methods. It judges nothing: it follows the steps in one
// file, and writes a line of JSON for each call to another. `calls.ts` is the other side.
// It is Java 8, and is kept as text because `deno pack` and `deno compile` carry only modules.

export const CALLER_CLASS = "verifier.Caller";

export const CALLER_SOURCE: string = String.raw`package verifier;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

public class Caller {
    static final int MAX_TEXT = 65536, MAX_ITEMS = 50, MAX_TRACE = 4000;
    static final Map<String, Method> methods = new LinkedHashMap<>();
    static final ByteArrayOutputStream printed = new ByteArrayOutputStream() {
        public synchronized void write(int b) { if (count < MAX_TEXT) super.write(b); }
        public synchronized void write(byte[] b, int at, int n) { if (count < MAX_TEXT) super.write(b, at, n); }
    };
    static OutputStream results;
    static int stepNumber;
    static Method running;
    static List<Object> positions;
    static Map<String, String> filesBefore;
    static boolean readKeyboard;
    static Throwable failedToLoad;
    static Object lastBoardRead;

    public static void main(String[] files) throws Exception {
        results = new FileOutputStream(files[1]);
        System.setIn(new InputStream() {
            // An Error, so that a loop which catches an Exception and asks again still ends.
            public int read() { readKeyboard = true; throw new Error("There is no keyboard."); }
        });
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() {
                try { if (running != null) report("trouble", "exit"); } catch (Exception ignored) {}
            }
        });
        for (String line : Files.readAllLines(Paths.get(files[0]))) {
            String[] step = line.split("\t");
            if (step[0].equals("restart")) restart(Arrays.copyOfRange(step, 1, step.length));
            if (step[0].equals("save")) Files.write(Paths.get(step[1]), step[2].replace('/', '\n').replace('|', '\r').getBytes());
            if (step[0].equals("call")) call(methods.get(step[1]), step);
            stepNumber++;
        }
        // Do not wait for a thread that the solution started.
        Runtime.getRuntime().halt(0);
    }

    /** Empties the folder, and loads the classes again so that their static fields start fresh. */
    static void restart(String[] classes) throws Exception {
        for (File file : new File(".").listFiles()) file.delete();
        URL[] folder = {Caller.class.getProtectionDomain().getCodeSource().getLocation()};
        ClassLoader loader = new URLClassLoader(folder, Caller.class.getClassLoader().getParent());
        methods.clear();
        for (String className : classes) {
            for (Method method : loader.loadClass(className).getDeclaredMethods()) {
                if (method.isSynthetic()) continue;
                StringJoiner types = new StringJoiner(", ", "(", ")");
                for (Class<?> type : method.getParameterTypes()) types.add(type.getSimpleName());
                String returns = method.getReturnType().getSimpleName().replace("Boolean", "boolean");
                String start = Modifier.isStatic(method.getModifiers()) ? "static " : "";
                methods.putIfAbsent(start + returns + " " + method.getName() + types, open(method));
            }
        }
        if (stepNumber == 0) write("declared", String.join("\n", methods.keySet()));
    }

    static void call(Method method, String[] step) throws Exception {
        if (method == null) { write("trouble", "not found"); return; }
        filesBefore = filesFor(method);
        running = method;
        positions = new ArrayList<>();
        readKeyboard = false;
        printed.reset();
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        try {
            Class<?>[] types = method.getParameterTypes();
            Object[] arguments = new Object[types.length];
            for (int i = 0; i < types.length; i++) arguments[i] = argument(types[i], step[i + 2]);
            Object value = method.invoke(null, arguments);
            if (value instanceof String[][]) lastBoardRead = value;
            if (readKeyboard) report("trouble", "keyboard");
            else report("value", value);
        } catch (InvocationTargetException | LinkageError error) {
            Throwable thrown = error.getCause() == null ? error : error.getCause();
            // A class that failed to load says why only the first time.
            if (error instanceof ExceptionInInitializerError) failedToLoad = thrown;
            if (error instanceof NoClassDefFoundError && failedToLoad != null) thrown = failedToLoad;
            StringWriter trace = new StringWriter();
            thrown.printStackTrace(new PrintWriter(trace));
            if (readKeyboard) report("trouble", "keyboard");
            else report("trouble", "exception", "trace", cut(trace.toString(), MAX_TRACE));
        } catch (ReflectiveOperationException error) {
            running = null;
            write("trouble", "position");
        }
    }

    static Object argument(Class<?> type, String text) throws Exception {
        if (type == int.class) return Integer.valueOf(text);
        if (type == String.class) return text;
        if (type == String[][].class) return board(text);
        String[] numbers = text.split(" ");
        Object position = position(type, Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
        if (!(coordinate(position, 0) instanceof Number && coordinate(position, 1) instanceof Number)) {
            throw new NoSuchMethodException();
        }
        positions.add(position);
        return position;
    }

    /** Its strings are the shared ones, as in a unit test. After "=" they are the solution's own. */
    static Object board(String text) {
        String[] rows = text.replace("=", "").split("/");
        String[][] board = new String[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            board[row] = rows[row].split(" ");
            for (int i = 0; i < board[row].length; i++) board[row][i] = board[row][i].intern();
        }
        return text.startsWith("=") && Objects.deepEquals(board, lastBoardRead) ? lastBoardRead : board;
    }

    static Object position(Class<?> type, int x, int y) throws Exception {
        try {
            return open(type.getDeclaredConstructor(int.class, int.class)).newInstance(x, y);
        } catch (NoSuchMethodException notTheExercises) {
            Object position = open(type.getDeclaredConstructor()).newInstance();
            field(type, 0).set(position, x);
            field(type, 1).set(position, y);
            return position;
        }
    }

    /** x for 0, and y for 1. */
    static Object coordinate(Object position, int which) throws Exception {
        try {
            return open(position.getClass().getDeclaredMethod(which == 0 ? "getX" : "getY")).invoke(position);
        } catch (NoSuchMethodException | InvocationTargetException noGetter) {
            return field(position.getClass(), which).get(position);
        }
    }

    static Field field(Class<?> type, int which) throws Exception {
        String names = which == 0 ? "(?i)x|row.*" : "(?i)y|col.*";
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getType() == int.class && field.getName().matches(names)) return open(field);
            }
        }
        throw new NoSuchFieldException();
    }

    static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    /** Writes what the running call left behind, and these keys and values. */
    static void report(Object... pairs) throws Exception {
        List<Object> all = new ArrayList<>(Arrays.asList(pairs)), places = new ArrayList<>(), files = new ArrayList<>();
        for (Object position : positions) places.add(new Object[] {coordinate(position, 0), coordinate(position, 1)});
        for (Map.Entry<String, String> file : filesFor(running).entrySet()) {
            if (!file.getValue().equals(filesBefore.get(file.getKey()))) files.add(new Object[] {file.getKey(), file.getValue()});
        }
        String text = running.getReturnType() == String.class ? printed.toString("UTF-8") : "";
        Collections.addAll(all, "places", places.toArray(), "files", files.toArray(), "printed", text);
        running = null;
        write(all.toArray());
    }

    /** The text of each file in the folder, if the method is the one that writes. */
    static Map<String, String> filesFor(Method method) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        if (!method.getName().equals("WriteBoardToFile")) return texts;
        for (File file : new File(".").listFiles()) {
            if (!file.isFile()) continue;
            byte[] bytes = new byte[MAX_TEXT];
            try (InputStream in = new FileInputStream(file)) {
                texts.put(file.getName(), new String(bytes, 0, Math.max(0, in.read(bytes)), "UTF-8"));
            }
        }
        return texts;
    }

    static void write(Object... pairs) throws IOException {
        StringBuilder line = new StringBuilder("{\"at\":").append(System.currentTimeMillis());
        line.append(",\"step\":").append(stepNumber);
        for (int i = 0; i < pairs.length; i += 2) json(line.append(",\"").append(pairs[i]).append("\":"), pairs[i + 1]);
        results.write(line.append("}\n").toString().getBytes("UTF-8"));
    }

    static void json(StringBuilder out, Object value) {
        if (value instanceof Object[]) {
            Object[] items = (Object[]) value;
            out.append('[');
            for (int i = 0; i < items.length && i < MAX_ITEMS; i++) json(i == 0 ? out : out.append(','), items[i]);
            out.append(']');
        } else if (value instanceof String) {
            out.append('"');
            for (char c : cut((String) value, MAX_TEXT).toCharArray()) {
                if (c >= ' ' && c != '"' && c != '\\') out.append(c);
                else out.append('\\').append('u').append(Integer.toHexString(0x10000 + c), 1, 5);
            }
            out.append('"');
        } else out.append(value);
    }

    static String cut(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }
}
`;
