package verifier;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** Lines of JSON for report_file.ts. They go outside the run's folder, where only we write. */
final class Report {
    private static final int MAX_TEXT = 65536;
    private static final int MAX_ITEMS = 50;
    private static final int MAX_REFUSALS = 100;
    private static final int MAX_NAME = 300;
    private static final Set<String> refusals = new HashSet<>();
    private static OutputStream file;

    private Report() {}

    static void open(String path) throws IOException {
        file = new FileOutputStream(path);
    }

    static boolean owns(Object stream) {
        return stream == file;
    }

    static void refusal(String kind, String name) {
        if (isNew(kind, name) && !Callers.isHousekeeping()) {
            write("refused", kind, "name", cut(name, MAX_NAME));
        }
    }

    /** So that each test gets its own. */
    static synchronized void forgetRefusals() {
        refusals.clear();
    }

    private static synchronized boolean isNew(String kind, String name) {
        // One that has no name is always written, since it may be why the run has ended.
        boolean hasRoom = name.isEmpty() || refusals.size() < MAX_REFUSALS;
        return hasRoom && refusals.add(kind.concat(name));
    }

    /** Writes one line, with the time and these keys and values. */
    static synchronized void write(Object... pairs) {
        StringBuilder line = new StringBuilder("{\"at\":").append(System.currentTimeMillis());
        for (int i = 0; i < pairs.length; i += 2) {
            line.append(",\"").append(pairs[i]).append("\":");
            addValue(line, pairs[i + 1]);
        }
        try {
            file.write(line.append("}\n").toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException diskIsFull) {
            // A report with a line missing could give a wrong mark.
            Runtime.getRuntime().halt(1);
        }
    }

    static String cut(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    private static void addValue(StringBuilder line, Object value) {
        if (value instanceof Object[]) addList(line, (Object[]) value);
        else if (value instanceof String) addText(line, cut((String) value, MAX_TEXT));
        else line.append(value);
    }

    private static void addList(StringBuilder line, Object[] items) {
        line.append('[');
        for (int i = 0; i < items.length && i < MAX_ITEMS; i++) {
            if (i > 0) line.append(',');
            addValue(line, items[i]);
        }
        line.append(']');
    }

    private static void addText(StringBuilder line, String text) {
        line.append('"');
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter != '"' && letter != '\\') line.append(letter);
            else line.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        line.append('"');
    }
}
