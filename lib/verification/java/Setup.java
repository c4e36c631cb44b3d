package verifier;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Runs once, before any fence. It writes the jar that names the agent, as Java needs. */
final class Setup {
    private static final String MANIFEST =
        "Premain-Class: verifier.Fence\nCan-Retransform-Classes: true\n";

    private Setup() {}

    /** @param arguments The path of the jar, and how its name begins if it must go elsewhere. */
    public static void main(String[] arguments) throws IOException {
        // Java on Windows needs this one variable, and Deno may not read it for us.
        String systemRoot = System.getenv("SystemRoot");
        System.err.println("SystemRoot=" + systemRoot);

        // Nor may it ask for the memory.
        System.err.println("memory=" + memoryBytes());

        File place = new File(arguments[0]);
        // Windows' Java finds an agent only by its full path, even if it is given a relative one.
        if (File.separatorChar == '\\' && !fitsCodePage(place.getCanonicalPath())) {
            place = File.createTempFile(arguments[1], ".jar", new File(systemRoot, "Temp"));
            System.err.println("movedTo=" + place);
        }
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(place))) {
            jar.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            jar.write(MANIFEST.getBytes("UTF-8"));
        }
    }

    /** JDK 8 lacks the newer name for this. */
    @SuppressWarnings("deprecation")
    private static long memoryBytes() {
        Object system = ManagementFactory.getOperatingSystemMXBean();
        return ((OperatingSystemMXBean) system).getTotalPhysicalMemorySize();
    }

    private static boolean fitsCodePage(String path) {
        return Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(path);
    }
}
