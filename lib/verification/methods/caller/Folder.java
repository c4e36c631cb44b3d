package verifier;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The files at the top of the folder in which the methods are called. */
final class Folder {
    private static final int MAX_BYTES = 65536;
    private static final File HERE = new File(".");
    /** The student's own data, and the home and temporary folders. */
    private static List<String> given;

    private Folder() {}

    static void rememberFiles() {
        given = Arrays.asList(HERE.list());
    }

    static void removeNewFiles() {
        for (File file : HERE.listFiles()) {
            if (!given.contains(file.getName())) file.delete();
        }
    }

    /** @param line The text, with "/" for each line feed and "|" for each carriage return. */
    static void save(String name, String line) throws IOException {
        try (OutputStream file = new FileOutputStream(name)) {
            file.write(line.replace('/', '\n').replace('|', '\r').getBytes("UTF-8"));
        }
    }

    /** The text of each file, under its name. */
    static Map<String, String> texts() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (File file : HERE.listFiles()) {
            if (!file.isFile()) continue;
            byte[] bytes = new byte[MAX_BYTES];
            try (InputStream in = new FileInputStream(file)) {
                int length = Math.max(0, in.read(bytes));
                texts.put(file.getName(), new String(bytes, 0, length, "UTF-8"));
            }
        }
        return texts;
    }

    /** A name and a text for each file that is new, or not as it was. */
    static Object[] changes(Map<String, String> before) throws IOException {
        List<Object> changes = new ArrayList<>();
        for (Map.Entry<String, String> file : texts().entrySet()) {
            if (file.getValue().equals(before.get(file.getKey()))) continue;
            changes.add(new Object[] {file.getKey(), file.getValue()});
        }
        return changes.toArray();
    }
}
