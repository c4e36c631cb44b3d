package verifier;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Which files a run may use: all in its own folder, and to read, its classes and the JDK. */
final class AllowedFiles {
    enum Use { LOOK, READ, WRITE }

    static final Path OWN = Paths.get("").toAbsolutePath();
    private static final List<Path> WRITABLE = new ArrayList<>();
    private static final List<Path> READABLE = new ArrayList<>();
    /** Debian keeps these outside the JDK's folder, and the JDK follows its links to them. */
    private static final String[] JDK_SETTINGS = {
        "conf/security/java.security", "conf/logging.properties", "lib/logging.properties",
    };

    private AllowedFiles() {}

    /** Lists the places. The home and temporary folders get full paths, as programs expect. */
    static void prepare() throws IOException {
        for (String property : new String[] {"user.home", "java.io.tmpdir"}) {
            System.setProperty(property, OWN.resolve(System.getProperty(property)).toString());
        }
        allow(WRITABLE, OWN.toFile());
        for (String path : System.getProperty("java.class.path").split(File.pathSeparator)) {
            allow(READABLE, new File(path));
        }
        String jdk = System.getProperty("java.home");
        allow(READABLE, new File(jdk));
        for (String path : JDK_SETTINGS) allow(READABLE, new File(jdk, path));
        if (File.separatorChar != '/') return;
        WRITABLE.add(Paths.get("/dev/null"));
        READABLE.add(Paths.get("/dev/random"));
        READABLE.add(Paths.get("/dev/urandom"));
    }

    private static void allow(List<Path> places, File place) throws IOException {
        places.add(OWN.resolve(place.getPath()).normalize());
        places.add(Paths.get(place.getCanonicalPath()));
    }

    /** Checks each file among a door's values. Returns the first that it refuses, or null. */
    static String checkEach(Object[] values, Use use) {
        for (Object value : values) {
            if (!(value instanceof File || value instanceof Path)) continue;
            String refused = check(nameOf(value), use);
            if (refused != null) return refused;
        }
        return null;
    }

    /** Also reports a file that is allowed but is not there, which may be why a method fails. */
    static String checkOpening(Object file, boolean canChange) {
        String name = nameOf(file);
        String refused = check(name, canChange ? Use.WRITE : Use.READ);
        if (refused != null) return refused;
        File needed = canChange ? new File(name).getParentFile() : new File(name);
        if (needed != null && !needed.exists()) {
            Report.refusal(canChange ? "missing folder" : "missing file", name);
        }
        return null;
    }

    private static String check(String name, Use use) {
        if (isAllowed(name, use)) return null;
        Report.refusal(use == Use.WRITE ? "write" : "read", name);
        return name;
    }

    private static String nameOf(Object file) {
        // A class that extends File could give a false path. This copy has the true one.
        boolean isOwnKind = file instanceof File && file.getClass() != File.class;
        return isOwnKind ? new File((File) file, "").getPath() : file.toString();
    }

    private static boolean isAllowed(String name, Use use) {
        // Linux would take C:\board.dat for a plain name, and a mark must not depend on the system.
        if (File.separatorChar == '/' && hasDrive(name)) return false;
        try {
            Path path = OWN.resolve(name);
            if (!isAllowed(path.normalize(), use)) return false;
            // After one of the JDK's links, ".." leads somewhere else than it seems to.
            if (!name.contains("..")) return true;
            return isAllowed(Paths.get(path.toFile().getCanonicalPath()), use);
        } catch (InvalidPathException | IOException notAPath) {
            return false;
        }
    }

    private static boolean isAllowed(Path path, Use use) {
        return isAt(path, WRITABLE, use) || use != Use.WRITE && isAt(path, READABLE, use);
    }

    private static boolean isAt(Path path, List<Path> places, Use use) {
        for (Path place : places) {
            if (path.startsWith(place)) return true;
            // To make a folder, the JDK looks whether those above it are there.
            if (use == Use.LOOK && place.startsWith(path)) return true;
        }
        return false;
    }

    /** Whether it begins with the name of one of Windows' disks. */
    static boolean hasDrive(String name) {
        return name.indexOf(':') == 1 && Character.isLetter(name.charAt(0));
    }
}
