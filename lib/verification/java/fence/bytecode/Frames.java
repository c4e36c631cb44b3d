package verifier;

import java.nio.ByteBuffer;

/** A method's StackMapTable, which tells Java the types at each place that is jumped to. */
final class Frames {
    static final String NAME = "StackMapTable";

    // The kinds of frames. Each begins a range of numbers.
    private static final int ONE_ON_STACK = 64, ONE_ON_STACK_FAR = 247, SAME_FAR = 251, FULL = 255;
    // The types that are followed by a number.
    private static final int OBJECT = 7, NEW_OBJECT = 8;

    private Frames() {}

    /**
     * The table for the same code after a prologue. Each frame gives its distance from the one
     * before, so a new first frame at the prologue's last byte moves all the others.
     */
    static byte[] movedBy(int length, byte[] table, int objectClass) {
        ByteBuffer old = ByteBuffer.wrap(table);
        int count = old.getChar();
        for (int i = 0; i < count; i++) moveFrame(old, length);
        ByteBuffer moved = ByteBuffer.allocate(table.length + 6);
        moved.putChar((char) (count + 1));
        moved.put((byte) ONE_ON_STACK_FAR).putChar((char) (length - 1));
        moved.put((byte) OBJECT).putChar((char) objectClass);
        return moved.put(table, 2, table.length - 2).array();
    }

    private static void moveFrame(ByteBuffer table, int length) {
        int kind = table.get() & 0xff;
        if (kind >= ONE_ON_STACK_FAR) table.getChar(); // Its distance.
        if (kind == FULL) {
            moveTypes(table, table.getChar(), length); // The variables.
            moveTypes(table, table.getChar(), length); // The stack.
        } else if (kind > SAME_FAR) {
            moveTypes(table, kind - SAME_FAR, length);
        } else if (kind >= ONE_ON_STACK && kind <= ONE_ON_STACK_FAR) {
            moveTypes(table, 1, length);
        }
    }

    /** An object that is still being made is known by the place of its "new". */
    private static void moveTypes(ByteBuffer table, int count, int length) {
        for (int i = 0; i < count; i++) {
            int type = table.get();
            if (type != OBJECT && type != NEW_OBJECT) continue;
            int at = table.position();
            int number = table.getChar();
            if (type == NEW_OBJECT) table.putChar(at, (char) (number + length));
        }
    }
}
