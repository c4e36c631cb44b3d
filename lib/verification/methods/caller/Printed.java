package verifier;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/** Catches what is printed from now on, in limited memory. */
final class Printed {
    private static final int MAX_BYTES = 65536;
    private static final int START_LENGTH = 500;
    // They are kept from call to call, because a solution may hold on to System.out.
    private static final Kept output = new Kept();
    private static final Kept errors = new Kept();

    Printed() throws IOException {
        output.reset();
        errors.reset();
        System.setOut(new PrintStream(output, true, "UTF-8"));
        System.setErr(new PrintStream(errors, true, "UTF-8"));
    }

    String output() throws IOException {
        return output.toString("UTF-8");
    }

    /** The first of what was printed, on either stream. */
    String start() throws IOException {
        return Report.cut(output() + errors.toString("UTF-8"), START_LENGTH);
    }

    private static final class Kept extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int oneByte) {
            if (count < MAX_BYTES) super.write(oneByte);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (count < MAX_BYTES) super.write(bytes, from, length);
        }
    }
}
