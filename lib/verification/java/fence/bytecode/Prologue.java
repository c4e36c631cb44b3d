package verifier;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * The bytecode that a door begins with. In Java it would be:
 *
 * <pre>if (Fence.refuses(door, new Object[] {this, arguments...})) return false, 0 or null;</pre>
 *
 * <p>or, for a door that only changes an argument:
 *
 * <pre>argument = Fence.changed(argument);</pre>
 */
final class Prologue {
    static final int STACK_SIZE = 6;
    private static final String FENCE = "verifier/Fence";

    // The kinds of constants.
    private static final int TEXT = 1, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    // The instructions, under their names in the specification.
    private static final int NOP = 0, ACONST_NULL = 1, ICONST_0 = 3, LCONST_0 = 9, BIPUSH = 16;
    private static final int ILOAD = 21, LLOAD = 22, ALOAD = 25, LSTORE = 55, ASTORE = 58;
    private static final int AASTORE = 83, POP = 87, DUP = 89;
    private static final int I2L = 133, IFEQ = 153, IRETURN = 172, LRETURN = 173, ARETURN = 176;
    private static final int RETURN = 177, INVOKESTATIC = 184, ANEWARRAY = 189;

    final int framesName;
    private final int objectClass;
    private final int refuses;
    private final int changedText;
    private final int changedLong;
    private final int makeLong;
    private final ByteArrayOutputStream constantBytes = new ByteArrayOutputStream();
    private final DataOutputStream constants = new DataOutputStream(constantBytes);
    private int constantCount;
    private ByteArrayOutputStream code;

    /** @param constantCount That of the class, whose constants ours will follow. */
    Prologue(int constantCount) throws IOException {
        this.constantCount = constantCount;
        framesName = addText(Frames.NAME);
        objectClass = addConstant(CLASS, addText("java/lang/Object"));
        refuses = addMethod(FENCE, "refuses", "(I[Ljava/lang/Object;)Z");
        changedText = addMethod(FENCE, "changed", "(Ljava/lang/String;)Ljava/lang/String;");
        changedLong = addMethod(FENCE, "changed", "(J)J");
        makeLong = addMethod("java/lang/Long", "valueOf", "(J)Ljava/lang/Long;");
    }

    int constantCount() {
        return constantCount;
    }

    byte[] newConstants() {
        return constantBytes.toByteArray();
    }

    /** @param method A name with its types, as in "open(Ljava/lang/String;)V". */
    byte[] code(int door, String method, boolean isStatic) throws IOException {
        code = new ByteArrayOutputStream();
        Rule rule = Doors.numbered(door).rule;
        int first = isStatic ? 0 : 1;
        if (rule == Rule.CHANGE_PATH) addChange(ALOAD, first, changedText, ASTORE);
        else if (rule == Rule.CHANGE_STACK_SIZE) {
            addChange(LLOAD, first + argumentKinds(method).indexOf('J'), changedLong, LSTORE);
        } else addCheck(door, method, isStatic);
        add(NOP);

        // The table of a switch must stay at a multiple of 4. A zero is a NOP.
        ByteArrayOutputStream padded = new ByteArrayOutputStream();
        padded.write(new byte[(4 - code.size() % 4) % 4]);
        code.writeTo(padded);
        return padded.toByteArray();
    }

    private void addChange(int load, int variable, int changed, int store) {
        add(load, variable);
        addWithNumber(INVOKESTATIC, changed);
        add(store, variable);
    }

    private void addCheck(int door, String method, boolean isStatic) {
        // A constructor can neither show its object nor return before it has called its parent's.
        boolean isConstructor = method.startsWith("<");
        String kinds = argumentKinds(method);
        add(BIPUSH, door, BIPUSH, 1 + kinds.length());
        addWithNumber(ANEWARRAY, objectClass);
        if (!isStatic && !isConstructor) addStore(0, 'L', 0);
        int variable = isStatic ? 0 : 1;
        for (int i = 0; i < kinds.length(); i++) {
            addStore(1 + i, kinds.charAt(i), variable);
            variable += kinds.charAt(i) == 'J' ? 2 : 1;
        }
        addWithNumber(INVOKESTATIC, refuses);
        if (isConstructor) add(POP);
        else addReturnIfTrue(method.charAt(method.indexOf(')') + 1));
    }

    /** A letter for each argument: L for an object, J for a long, and others for smaller ones. */
    private static String argumentKinds(String method) {
        StringBuilder kinds = new StringBuilder();
        for (int at = method.indexOf('(') + 1; method.charAt(at) != ')'; at++) {
            kinds.append(method.charAt(at) == '[' ? 'L' : method.charAt(at));
            while (method.charAt(at) == '[') at++;
            if (method.charAt(at) == 'L') at = method.indexOf(';', at);
        }
        return kinds.toString();
    }

    private void addStore(int index, char kind, int variable) {
        add(DUP, BIPUSH, index);
        if (kind == 'L') add(ALOAD, variable);
        else if (kind == 'J') add(LLOAD, variable);
        else add(ILOAD, variable, I2L);
        if (kind != 'L') addWithNumber(INVOKESTATIC, makeLong);
        add(AASTORE);
    }

    private void addReturnIfTrue(char kind) {
        addWithNumber(IFEQ, 5); // Over itself, and the two instructions that follow.
        if (kind == 'V') add(NOP, RETURN);
        else if (kind == 'J') add(LCONST_0, LRETURN);
        else if (kind == 'L' || kind == '[') add(ACONST_NULL, ARETURN);
        else add(ICONST_0, IRETURN);
    }

    private void addWithNumber(int instruction, int number) {
        add(instruction, number >> 8, number);
    }

    private void add(int... bytes) {
        for (int one : bytes) code.write(one);
    }

    private int addMethod(String owner, String name, String types) throws IOException {
        int ownerClass = addConstant(CLASS, addText(owner));
        int nameAndType = addConstant(NAME_AND_TYPE, addText(name), addText(types));
        return addConstant(METHOD, ownerClass, nameAndType);
    }

    private int addText(String text) throws IOException {
        constants.write(TEXT);
        constants.writeUTF(text);
        return constantCount++;
    }

    private int addConstant(int kind, int... parts) throws IOException {
        constants.write(kind);
        for (int part : parts) constants.writeShort(part);
        return constantCount++;
    }
}
