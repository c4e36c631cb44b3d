package verifier;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Copies a class file, and puts a {@link Prologue} in front of the code of each door. Chapter 4 of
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

    private final Map<String, List<Integer>> doors;
    /** A ByteBuffer would be plainer, but is slow this early in Java's start. */
    private final byte[] in;
    private final ByteArrayOutputStream result = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(result);
    /** The next byte to read. */
    private int at;
    /** All before this place has been copied or replaced. */
    private int copiedTo;
    /** Where each constant's bytes begin. */
    private int[] constants;
    private Prologue prologue;

    Rewriter(String className, byte[] classFile) {
        doors = Doors.in(className);
        in = classFile;
    }

    byte[] rewrite() throws IOException {
        addConstants();
        skip(6); // Its flags, its name and its parent.
        skip(2 * nextShort()); // Its interfaces.
        for (int fields = nextShort(); fields > 0; fields--) rewriteMember();
        for (int methods = nextShort(); methods > 0; methods--) rewriteMember();
        copyUpTo(in.length);
        return result.toByteArray();
    }

    private void addConstants() throws IOException {
        skip(POOL_COUNT_AT);
        copyUpTo(at);
        constants = new int[nextShort()];
        prologue = new Prologue(constants.length);
        out.writeShort(prologue.constantCount());
        copiedTo = at;
        for (int i = 1; i < constants.length; i++) {
            int kind = in[at++];
            constants[i] = at;
            skip(kind == TEXT ? nextShort() : SIZES[kind]);
            if (kind == LONG || kind == DOUBLE) i++; // These take two numbers.
        }
        copyUpTo(at);
        out.write(prologue.newConstants());
    }

    private void rewriteMember() throws IOException {
        boolean isStatic = Modifier.isStatic(nextShort());
        String name = text(nextShort());
        int types = nextShort();
        String member = doors.containsKey(name) ? name.concat(text(types)) : null;
        int door = member == null ? -1 : Doors.at(member, doors.get(name));
        for (int attributes = nextShort(); attributes > 0; attributes--) {
            int attribute = nextShort();
            int lengthAt = at;
            int length = nextInt();
            int end = at + length;
            if (door != -1 && text(attribute).equals("Code")) {
                copyUpTo(lengthAt);
                byte[] code = codeAfter(prologue.code(door, member, isStatic));
                out.writeInt(code.length);
                out.write(code);
                copiedTo = end;
            }
            at = end;
        }
    }

    /** Reads a method's Code, and returns it with each place in it moved to after the start. */
    private byte[] codeAfter(byte[] start) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream code = new DataOutputStream(bytes);
        code.writeShort(Math.max(nextShort(), Prologue.STACK_SIZE));
        code.writeShort(nextShort()); // How many variables it has.
        byte[] old = take(nextInt());
        code.writeInt(start.length + old.length);
        code.write(start);
        code.write(old);

        int catches = nextShort();
        code.writeShort(catches);
        for (int i = 0; i < catches; i++) {
            for (int place = 0; place < 3; place++) code.writeShort(nextShort() + start.length);
            code.writeShort(nextShort()); // What it catches.
        }

        // The other attributes are only for debuggers, and are left out.
        byte[] frames = new byte[2];
        for (int attributes = nextShort(); attributes > 0; attributes--) {
            boolean isFrames = text(nextShort()).equals(Frames.NAME);
            byte[] attribute = take(nextInt());
            if (isFrames) frames = attribute;
        }
        frames = Frames.movedBy(start.length, frames);
        code.writeShort(1);
        code.writeShort(prologue.framesName);
        code.writeInt(frames.length);
        code.write(frames);
        return bytes.toByteArray();
    }

    private String text(int constant) {
        int from = constants[constant];
        return new String(in, from + 2, shortAt(from), StandardCharsets.ISO_8859_1);
    }

    private int shortAt(int place) {
        return (in[place] & 0xff) << 8 | in[place + 1] & 0xff;
    }

    private int nextShort() {
        at += 2;
        return shortAt(at - 2);
    }

    private int nextInt() {
        return nextShort() << 16 | nextShort();
    }

    private byte[] take(int length) {
        at += length;
        return Arrays.copyOfRange(in, at - length, at);
    }

    private void skip(int length) {
        at += length;
    }

    private void copyUpTo(int end) throws IOException {
        out.write(in, copiedTo, end - copiedTo);
        copiedTo = end;
    }
}
