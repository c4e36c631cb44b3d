package verifier;

/** Ends a run that is past its time. verify does that first, unless it has been killed itself. */
final class Watchdog extends Thread {
    private static final long GRACE_MS = 2000;
    private static final long ROUND_MS = 200;
    private static final long BEGAN_NS = System.nanoTime();
    private static long limitMs;
    private static volatile long endMs;

    private Watchdog(ThreadGroup group) {
        super(group, "Watchdog");
    }

    static void begin(long limit) {
        limitMs = limit;
        endMs = limit;
        // The JVM's own group, so that the program does not count it among its threads.
        Watchdog watchdog = new Watchdog(Thread.currentThread().getThreadGroup().getParent());
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** A call that begins late still gets half of the limit, as calls.ts gives it. */
    static void beginCall() {
        endMs = Math.max(endMs, Math.min(elapsedMs(), limitMs) + limitMs / 2);
    }

    /** Each round of tests gets the whole limit. */
    static void beginRound() {
        endMs = elapsedMs() + limitMs;
    }

    @Override
    public void run() {
        while (elapsedMs() < endMs + GRACE_MS) {
            try {
                Thread.sleep(ROUND_MS);
                Disk.measure();
            } catch (Throwable ignored) {
                // It must go on if it is interrupted or stopped, or if memory has run out.
            }
        }
        Runtime.getRuntime().halt(1);
    }

    private static long elapsedMs() {
        return (System.nanoTime() - BEGAN_NS) / 1_000_000;
    }
}
