package verifier;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Runs once, before any fence. It writes the jar that names the agent, as Java needs. */
final class Setup {
    private static final String MANIFEST =
        "Premain-Class: verifier.Fence\nCan-Retransform-Classes: true\n";

    private Setup() {}

    public static void main(String[] files) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(files[0]))) {
            jar.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            jar.write(MANIFEST.getBytes("UTF-8"));
        }
        // Java on Windows needs this one variable, and Deno may not read it for us.
        System.err.println("SystemRoot=" + System.getenv("SystemRoot"));
    }
}
