package verifier;

import java.io.InputStream;

/** Takes the place of System.in, since a unit test types nothing. */
final class Keyboard extends InputStream {
    static volatile boolean wasRead;

    @Override
    public int read() {
        wasRead = true;
        // An Error, so that a loop which catches an Exception and asks again still ends.
        throw new Error("There is no keyboard.");
    }
}
