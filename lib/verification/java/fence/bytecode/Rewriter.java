package verifier;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Copies a class file, and puts a {@link Greeting} in front of the code of each door. Chapter 4 of
 * the Java Virtual Machine Specification has the format. Only JDK 24 and later have a library.
 */
final class Rewriter {
    private static final int POOL_COUNT_AT = 8;
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    /** The size of a constant of each kind. A text gives its own. */
    private static final int[] SIZES =
        {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final List<Integer> doors;
    private final ByteBuffer in;
    private final ByteArrayOutputStream result = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(result);
    /** Where each constant's bytes begin. */
    private int[] constants;
    private Greeting greeting;
    /** All before this place has been copied or replaced. */
    private int copiedTo;

    Rewriter(String className, byte[] classFile) {
        doors = Doors.in(className);
        in = ByteBuffer.wrap(classFile);
    }

    byte[] rewrite() throws IOException {
        addConstants();
        skip(6); // Its flags, its name and its parent.
        skip(2 * in.getChar()); // Its interfaces.
        for (int fields = in.getChar(); fields > 0; fields--) rewriteMember();
        for (int methods = in.getChar(); methods > 0; methods--) rewriteMember();
        copyUpTo(in.limit());
        return result.toByteArray();
    }

    private void addConstants() throws IOException {
        skip(POOL_COUNT_AT);
        constants = new int[in.getChar()];
        for (int i = 1; i < constants.length; i++) {
            int kind = in.get();
            constants[i] = in.position();
            skip(kind == TEXT ? in.getChar() : SIZES[kind]);
            if (kind == LONG || kind == DOUBLE) i++; // These take two numbers.
        }
        greeting = new Greeting(constants.length);
        in.putChar(POOL_COUNT_AT, (char) greeting.constantCount());
        copyUpTo(in.position());
        out.write(greeting.newConstants());
    }

    private void rewriteMember() throws IOException {
        boolean isStatic = Modifier.isStatic(in.getChar());
        String member = text(in.getChar()).concat(text(in.getChar()));
        int door = doorAt(member);
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
            int name = in.getChar();
            int lengthAt = in.position();
            int length = in.getInt();
            int end = in.position() + length;
            if (door != -1 && text(name).equals("Code")) {
                copyUpTo(lengthAt);
                byte[] code = codeAfter(greeting.code(door, member, isStatic));
                out.writeInt(code.length);
                out.write(code);
                copiedTo = end;
            }
            skip(end - in.position());
        }
    }

    private int doorAt(String member) {
        for (int door : doors) {
            if (Doors.isAt(door, member)) return door;
        }
        return -1;
    }

    /** Reads a method's Code, and returns it with each place in it moved to after the start. */
    private byte[] codeAfter(byte[] start) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream code = new DataOutputStream(bytes);
        code.writeShort(Math.max(in.getChar(), Greeting.STACK_SIZE));
        code.writeShort(in.getChar()); // How many variables it has.
        byte[] old = take(in.getInt());
        code.writeInt(start.length + old.length);
        code.write(start);
        code.write(old);

        int catches = in.getChar();
        code.writeShort(catches);
        for (int i = 0; i < catches; i++) {
            for (int place = 0; place < 3; place++) code.writeShort(in.getChar() + start.length);
            code.writeShort(in.getChar()); // What it catches.
        }

        // The other attributes are only for debuggers, and are left out.
        byte[] frames = new byte[2];
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
            boolean isFrames = text(in.getChar()).equals(Frames.NAME);
            byte[] attribute = take(in.getInt());
            if (isFrames) frames = attribute;
        }
        frames = Frames.movedBy(start.length, frames);
        code.writeShort(1);
        code.writeShort(greeting.framesName);
        code.writeInt(frames.length);
        code.write(frames);
        return bytes.toByteArray();
    }

    private String text(int constant) {
        int at = constants[constant];
        return new String(in.array(), at + 2, in.getChar(at), StandardCharsets.ISO_8859_1);
    }

    private byte[] take(int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    private void skip(int length) {
        in.position(in.position() + length);
    }

    private void copyUpTo(int end) throws IOException {
        out.write(in.array(), copiedTo, end - copiedTo);
        copiedTo = end;
    }
}
