package testrunner;

/** One test of each kind, to prove that a jar can run both before any student is blamed. */
public final class Samples {
    private Samples() {}

    /** For JUnit 4. */
    public static final class Four {
        @org.junit.Test
        public void passes() {
            org.junit.Assert.assertTrue(true);
        }
    }

    /** For JUnit 5. */
    static final class Five {
        @org.junit.jupiter.api.Test
        void passes() {
            org.junit.jupiter.api.Assertions.assertTrue(true);
        }
    }
}
