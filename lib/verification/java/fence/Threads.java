package verifier;

/** Bounds the memory that threads take, since -Xmx does not count their stacks. */
final class Threads {
    private static final int MAX_ALIVE = 256;
    /** What threads that choose their own stack size may have together. */
    private static long stackBytesLeft = 256L << 20;

    private Threads() {}

    static boolean areTooMany() {
        ThreadGroup all = Thread.currentThread().getThreadGroup();
        while (all.getParent() != null) all = all.getParent();
        return all.activeCount() >= MAX_ALIVE;
    }

    /** The size is only a wish, so no program is refused. 0 gives the usual size. */
    static synchronized long grantStack(long wanted) {
        long granted = Math.min(Math.max(0, wanted), stackBytesLeft);
        stackBytesLeft -= granted;
        return granted;
    }
}
