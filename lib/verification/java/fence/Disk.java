package verifier;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Ends a run that writes too much. An exception would not do, since PrintWriter hides it. */
final class Disk {
    private static final long MAX_BYTES = 64L << 20;
    /** Even an empty file takes room. */
    private static final long BYTES_FOR_A_NAME = 4096;
    private static long written;

    private Disk() {}

    /** @param values Those of a method named write: its object, and then its arguments. */
    static void countWrite(Object[] values) {
        if (!isOutsideTheLimit(values[0])) count(bytesIn(values));
    }

    static synchronized void count(long bytes) {
        written += Math.max(0, bytes);
        if (written > MAX_BYTES) stop();
    }

    /** For the rare ways to fill a disk that are not counted, such as setLength. */
    static void measure() {
        if (sizeOf(AllowedFiles.OWN.toFile()) > MAX_BYTES) stop();
    }

    private static void stop() {
        Report.refusal("disk", "");
        Runtime.getRuntime().halt(1);
    }

    private static boolean isOutsideTheLimit(Object target) {
        if (!(target instanceof FileOutputStream)) return false;
        try {
            FileDescriptor file = ((FileOutputStream) target).getFD();
            return file == FileDescriptor.out || file == FileDescriptor.err || Report.owns(target);
        } catch (IOException closed) {
            return false;
        }
    }

    private static long bytesIn(Object[] values) {
        Object data = values[1];
        if (data instanceof byte[]) {
            return values.length > 2 ? (Long) values[3] : ((byte[]) data).length;
        }
        if (data instanceof String) return ((String) data).length();
        if (data instanceof ByteBuffer) return ((ByteBuffer) data).remaining();
        if (!(data instanceof ByteBuffer[])) return 1;
        long bytes = 0;
        for (ByteBuffer buffer : (ByteBuffer[]) data) bytes += buffer.remaining();
        return bytes;
    }

    private static long sizeOf(File file) {
        File[] inside = file.listFiles();
        if (inside == null) return Math.max(BYTES_FOR_A_NAME, file.length());
        long bytes = BYTES_FOR_A_NAME;
        for (File one : inside) bytes += sizeOf(one);
        return bytes;
    }
}
