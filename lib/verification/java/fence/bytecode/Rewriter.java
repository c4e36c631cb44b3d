package verifier;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Copies a class file, and puts a {@link Prologue} in front of the code of each door, or of each of
 * a student's six methods. Chapter 4 of the Java Virtual Machine Specification has the format. Only
 * JDK 24 and later have a library for it.
 */
final class Rewriter {
    private static final int POOL_COUNT_AT = 8;
    private static final String LINES = "LineNumberTable";
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    /** The size of a constant of each kind. A text gives its own. */
    private static final int[] SIZES =
        {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final String className;
    private final Map<String, List<Integer>> doors;
    /** It is null unless the class is the student's, and is to get hooks. */
    private final ClassLoader studentsLoader;
    /** A ByteBuffer would be plainer, but is slow this early in Java's start. */
    private final byte[] in;
    /** All that follows the constants. */
    private final ByteArrayOutputStream members = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(members);
    /** The next byte to read. */
    private int at;
    /** All before this place has been copied or replaced. */
    private int copiedTo;
    /** Where each constant's bytes begin. */
    private int[] constants;
    private Prologue prologue;

    Rewriter(String className, byte[] classFile, ClassLoader studentsLoader) {
        this.className = className;
        this.studentsLoader = studentsLoader;
        doors = Doors.in(className);
        in = classFile;
    }

    byte[] rewrite() throws IOException {
        readConstants();
        int constantsEnd = at;
        copiedTo = at;
        skip(6); // Its flags, its name and its parent.
        skip(2 * nextShort()); // Its interfaces.
        for (int fields = nextShort(); fields > 0; fields--) rewriteMember();
        for (int methods = nextShort(); methods > 0; methods--) rewriteMember();
        copyUpTo(in.length);

        // Only now do we know all the constants that the prologues need.
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.write(in, 0, POOL_COUNT_AT);
        new DataOutputStream(whole).writeShort(prologue.constantCount());
        whole.write(in, POOL_COUNT_AT + 2, constantsEnd - POOL_COUNT_AT - 2);
        whole.write(prologue.newConstants());
        members.writeTo(whole);
        return whole.toByteArray();
    }

    private void readConstants() throws IOException {
        skip(POOL_COUNT_AT);
        constants = new int[nextShort()];
        prologue = new Prologue(constants.length);
        for (int i = 1; i < constants.length; i++) {
            int kind = in[at++];
            constants[i] = at;
            skip(kind == TEXT ? nextShort() : SIZES[kind]);
            if (kind == LONG || kind == DOUBLE) i++; // These take two numbers.
        }
    }

    private void rewriteMember() throws IOException {
        boolean isStatic = Modifier.isStatic(nextShort());
        byte[] start = prologueFor(text(nextShort()), nextShort(), isStatic);
        for (int attributes = nextShort(); attributes > 0; attributes--) {
            int attribute = nextShort();
            int lengthAt = at;
            int length = nextInt();
            int end = at + length;
            if (start != null && text(attribute).equals("Code")) {
                copyUpTo(lengthAt);
                writeWithLength(out, codeAfter(start));
                copiedTo = end;
            }
            at = end;
        }
    }

    /** Returns null for a member that stays as it is. */
    private byte[] prologueFor(String name, int typesAt, boolean isStatic) throws IOException {
        boolean mayBeHooked = studentsLoader != null && Six.named(name) != null;
        if (!mayBeHooked && !doors.containsKey(name)) return null;
        String types = text(typesAt);
        String method = name.concat(types);
        if (mayBeHooked && types.startsWith("(")) {
            String owner = className.replace('/', '.');
            int number = HookedMethod.add(new HookedMethod(studentsLoader, owner, name, types));
            return prologue.entering(Prologue.HOOK, number, method, isStatic);
        }
        int door = mayBeHooked ? -1 : Doors.at(method, doors.get(name));
        if (door == -1) return null;
        if (Doors.numbered(door).answer == Answer.OTHER_ARGUMENT) {
            return prologue.changing(door, method, isStatic);
        }
        return prologue.entering(Prologue.FENCE, door, method, isStatic);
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
        byte[] lines = null;
        int linesName = 0;
        for (int attributes = nextShort(); attributes > 0; attributes--) {
            int name = nextShort();
            byte[] attribute = take(nextInt());
            if (text(name).equals(Frames.NAME)) frames = attribute;
            if (text(name).equals(LINES)) {
                lines = attribute;
                linesName = name;
            }
        }
        code.writeShort(lines == null ? 1 : 2);
        code.writeShort(prologue.framesName);
        writeWithLength(code, Frames.movedBy(start.length, frames, prologue.objectClass));
        if (lines != null) {
            code.writeShort(linesName);
            writeWithLength(code, linesMovedBy(start.length, lines));
        }
        return bytes.toByteArray();
    }

    /** After its count, the table has a place in the code and a line's number for each line. */
    private static byte[] linesMovedBy(int length, byte[] table) {
        ByteBuffer lines = ByteBuffer.wrap(table);
        // The first stays where it is, so the prologue counts as a part of that line.
        for (int at = 6; at < table.length; at += 4) {
            lines.putChar(at, (char) (lines.getChar(at) + length));
        }
        return table;
    }

    private static void writeWithLength(DataOutputStream to, byte[] bytes) throws IOException {
        to.writeInt(bytes.length);
        to.write(bytes);
    }

    private String text(int constant) {
        int from = constants[constant];
        return new String(in, from + 2, shortAt(from), StandardCharsets.UTF_8);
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
