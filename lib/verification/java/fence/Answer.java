package verifier;

import java.awt.HeadlessException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.file.NoSuchFileException;

/** How a door says no: as a machine would that lacks the thing, so a right program carries on. */
enum Answer {
    /** The door returns false, 0 or null. */
    NOTHING,
    /** The door refuses nothing. Its rule changes one of its arguments. */
    OTHER_ARGUMENT,
    FILE_NOT_FOUND,
    NO_SUCH_FILE,
    NO_PROGRAM,
    NO_NETWORK,
    NO_HOST,
    NO_SCREEN,
    NO_LIBRARY,
    NO_THREAD,
    FORBIDDEN;

    void give(String name) throws IOException {
        String missing = "No such file or directory";
        if (this == FILE_NOT_FOUND) throw new FileNotFoundException(name + " (" + missing + ")");
        if (this == NO_SUCH_FILE) throw new NoSuchFileException(name);
        if (this == NO_PROGRAM) throw new IOException("error=2, " + missing);
        if (this == NO_NETWORK) throw new SocketException("Network is unreachable");
        if (this == NO_HOST) throw new UnknownHostException("Network is unreachable");
        if (this == NO_SCREEN) throw new HeadlessException();
        if (this == NO_LIBRARY) throw new UnsatisfiedLinkError("Native code cannot be used here");
        if (this == NO_THREAD) throw new OutOfMemoryError("unable to create native thread");
        if (this == FORBIDDEN) throw new SecurityException("This is not allowed here");
    }
}
