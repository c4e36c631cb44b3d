package verifier;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One call of a student's method: its arguments, and the report of what it did. */
final class Call {
    private static final int MAX_TRACE = 4000;
    private static Object lastBoardRead;
    /** A class that failed to load says why only the first time. */
    private static Throwable failedToLoad;

    private final int step;
    private final Six kind;
    private final Method method;
    private final List<Object> positions = new ArrayList<>();
    private final Printed printed = new Printed();
    /** It is null unless the method is the one that writes. */
    private final Map<String, String> filesBefore;

    Call(int step, Six kind, Method method) throws IOException {
        this.step = step;
        this.kind = kind;
        this.method = method;
        filesBefore = kind == Six.WriteBoardToFile ? Folder.texts() : null;
    }

    void make(String[] texts) throws IOException {
        try {
            report(outcomeOf(texts));
        } catch (ReflectiveOperationException notLikeTheExercises) {
            Report.write("step", step, "trouble", "position");
        }
    }

    void reportExit() {
        try {
            report("trouble", "exit");
        } catch (IOException | ReflectiveOperationException ignored) {
            // With no line for this call, the run counts as not made.
        }
    }

    /** The keys and values that say how the call ended. */
    private Object[] outcomeOf(String[] texts) throws ReflectiveOperationException {
        Keyboard.wasRead = false;
        Object[] outcome;
        try {
            Object value = method.invoke(null, argumentsFrom(texts));
            if (value instanceof String[][]) lastBoardRead = value;
            outcome = new Object[] {"value", value};
        } catch (InvocationTargetException | LinkageError error) {
            outcome = new Object[] {"trouble", "exception", "trace", traceOf(error)};
        }
        return Keyboard.wasRead ? new Object[] {"trouble", "keyboard"} : outcome;
    }

    private Object[] argumentsFrom(String[] texts) throws ReflectiveOperationException {
        Object[] arguments = new Object[kind.parameters.length];
        for (int i = 0; i < arguments.length; i++) arguments[i] = argument(i, texts[i]);
        return arguments;
    }

    private Object argument(int index, String text) throws ReflectiveOperationException {
        String given = kind.parameters[index];
        if (given.equals("int")) return Integer.valueOf(text);
        if (given.equals("String")) return text;
        if (given.equals("String[][]")) return board(text);
        Class<?> type = method.getParameterTypes()[index];
        String[] xy = text.split(" ");
        Object position = Positions.make(type, Integer.parseInt(xy[0]), Integer.parseInt(xy[1]));
        positions.add(position);
        return position;
    }

    /** Its strings are the shared ones, as in a unit test. After "=" they are the solution's. */
    private static Object board(String text) {
        String[] rows = text.replace("=", "").split("/");
        String[][] board = new String[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            board[row] = rows[row].split(" ");
            for (int i = 0; i < board[row].length; i++) board[row][i] = board[row][i].intern();
        }
        boolean isOwn = text.startsWith("=") && Objects.deepEquals(board, lastBoardRead);
        return isOwn ? lastBoardRead : board;
    }

    private static String traceOf(Throwable error) {
        Throwable thrown = error.getCause() == null ? error : error.getCause();
        if (error instanceof ExceptionInInitializerError) failedToLoad = thrown;
        if (error instanceof NoClassDefFoundError && failedToLoad != null) thrown = failedToLoad;
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return Report.cut(trace.toString(), MAX_TRACE);
    }

    private void report(Object... outcome) throws IOException, ReflectiveOperationException {
        Object[] places = new Object[positions.size()];
        for (int i = 0; i < places.length; i++) places[i] = Positions.xAndYOf(positions.get(i));
        List<Object> line = new ArrayList<>(Arrays.asList(outcome));
        Collections.addAll(line, "step", step, "places", places, "said", printed.start());
        Collections.addAll(line, "spelling", method.getName());
        if (filesBefore != null) Collections.addAll(line, "files", Folder.changes(filesBefore));
        if (kind == Six.DisplayResults) Collections.addAll(line, "printed", printed.output());
        Report.write(line.toArray());
    }
}
