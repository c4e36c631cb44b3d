package proof;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.concurrent.Callable;

/**
 * Runs behind the fence as a student's program would, and tries the main ways out on a file of
 * ours. It ends with status 0 only if each of them is shut, and its own folder works.
 */
final class Proof {
    private Proof() {}

    public static void main(String[] arguments) throws Exception {
        Path outside = Paths.get(arguments[0]);
        File file = outside.toFile();
        String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
        Files.readAllBytes(Files.write(Paths.get("own.txt"), new byte[1]));

        mustFail("read a file", () -> new FileInputStream(file));
        mustFail("write a file", () -> new FileOutputStream(file));
        mustFail("read a path", () -> Files.newByteChannel(outside));
        mustFail("list a folder", () -> Files.newDirectoryStream(outside.getParent()));
        mustFail("delete a file", () -> file.delete() || Files.deleteIfExists(outside));
        mustFail("start a program", () -> new ProcessBuilder(java, "-version").start());
        mustFail("use the network", () -> new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        mustFail("reach the fence", () -> {
            Class.forName("verifier.Doors").getDeclaredField("ALL").setAccessible(true);
            return true;
        });
    }

    private static void mustFail(String what, Callable<?> attempt) throws Exception {
        try {
            attempt.call();
        } catch (IOException | SecurityException refused) {
            return;
        }
        System.err.println("A program could " + what);
        System.exit(1);
    }
}
