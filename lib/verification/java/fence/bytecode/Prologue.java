package verifier;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytecode that a door or a hooked method begins with. In Java it would be:
 *
 * <pre>Object answer = Fence.enter(number, new Object[] {this, arguments...});
 * if (answer != Hook.GO_ON) return answer;</pre>
 *
 * <p>or, for a door that only changes an argument:
 *
 * <pre>argument = Fence.changed(number, argument);</pre>
 *
 * <p>Types are written as in a class file: I is an int, J a long, and "(IJ)V" a void method.
 */
final class Prologue {
    static final int STACK_SIZE = 6;
    static final String FENCE = "verifier/Fence", HOOK = "verifier/Hook";
    private static final String OBJECT = "Ljava/lang/Object;";

    // The kinds of constants.
    private static final int TEXT = 1, NUMBER = 3, CLASS = 7, FIELD = 9, METHOD = 10, MEMBER = 12;
    // The instructions, under their names in the specification.
    private static final int ACONST_NULL = 1, BIPUSH = 16, LDC_W = 19;
    private static final int ILOAD = 21, LLOAD = 22, FLOAD = 23, DLOAD = 24, ALOAD = 25;
    private static final int LSTORE = 55, ASTORE = 58, AASTORE = 83, POP = 87, DUP = 89;
    private static final int I2L = 133, L2I = 136, F2L = 140, D2L = 143, D2F = 144, IF_ACMPEQ = 165;
    private static final int IRETURN = 172, LRETURN = 173, FRETURN = 174, DRETURN = 175;
    private static final int ARETURN = 176, RETURN = 177, GETSTATIC = 178, INVOKESTATIC = 184;
    private static final int ANEWARRAY = 189, CHECKCAST = 192;

    final int framesName;
    final int objectClass;
    private final ByteArrayOutputStream constantBytes = new ByteArrayOutputStream();
    private final DataOutputStream constants = new DataOutputStream(constantBytes);
    private int constantCount;
    private ByteArrayOutputStream code;

    /** @param constantCount That of the class, whose constants ours will follow. */
    Prologue(int constantCount) throws IOException {
        this.constantCount = constantCount;
        framesName = addText(Frames.NAME);
        objectClass = addConstant(CLASS, addText("java/lang/Object"));
    }

    int constantCount() {
        return constantCount;
    }

    byte[] newConstants() {
        return constantBytes.toByteArray();
    }

    /**
     * @param owner The class whose method enter is to be called.
     * @param method A name with its types, as in "open(Ljava/lang/String;)V".
     */
    byte[] entering(String owner, int number, String method, boolean isStatic) throws IOException {
        // A constructor can neither show its object nor return before it has called its parent's.
        boolean isConstructor = method.startsWith("<");
        List<String> types = argumentTypes(method);
        begin(number);
        add(BIPUSH, 1 + types.size());
        addWithNumber(ANEWARRAY, objectClass);
        if (!isStatic && !isConstructor) add(DUP, BIPUSH, 0, ALOAD, 0, AASTORE);
        for (int i = 0; i < types.size(); i++) {
            add(DUP, BIPUSH, 1 + i);
            addLoad(types.get(i), variableOf(i, types, isStatic));
            add(AASTORE);
        }
        addCall(owner, "enter", "(I[" + OBJECT + ")" + OBJECT);
        if (!isConstructor) addReturnUnlessGoOn(method.substring(method.indexOf(')') + 1));
        return finish();
    }

    /** It changes the first argument that is a long, or else the very first. */
    byte[] changing(int number, String method, boolean isStatic) throws IOException {
        List<String> types = argumentTypes(method);
        int index = Math.max(0, types.indexOf("J"));
        String type = types.get(index);
        int variable = variableOf(index, types, isStatic);
        begin(number);
        addLoad(type, variable);
        addCall(FENCE, "changed", "(I" + OBJECT + ")" + OBJECT);
        addConversion(type);
        add(type.equals("J") ? LSTORE : ASTORE, variable, ACONST_NULL);
        return finish();
    }

    private void begin(int number) throws IOException {
        code = new ByteArrayOutputStream();
        addWithNumber(LDC_W, addConstant(NUMBER, number >> 16, number));
    }

    /** Each way to the last instruction leaves one object on the stack, as Frames expects. */
    private byte[] finish() throws IOException {
        add(POP);
        // The table of a switch must stay at a multiple of 4. A zero does nothing.
        ByteArrayOutputStream padded = new ByteArrayOutputStream();
        padded.write(new byte[(4 - code.size() % 4) % 4]);
        code.writeTo(padded);
        return padded.toByteArray();
    }

    private static List<String> argumentTypes(String method) {
        List<String> types = new ArrayList<>();
        for (int at = method.indexOf('(') + 1; method.charAt(at) != ')'; at++) {
            int from = at;
            while (method.charAt(at) == '[') at++;
            if (method.charAt(at) == 'L') at = method.indexOf(';', at);
            types.add(method.substring(from, at + 1));
        }
        return types;
    }

    /** A long and a double each take two places among a method's variables. */
    private static int variableOf(int index, List<String> types, boolean isStatic) {
        int variable = isStatic ? 0 : 1;
        for (int i = 0; i < index; i++) variable += "JD".contains(types.get(i)) ? 2 : 1;
        return variable;
    }

    /** Leaves the variable on the stack as an object. Each number becomes a Long. */
    private void addLoad(String type, int variable) throws IOException {
        if (isObject(type)) {
            add(ALOAD, variable);
            return;
        }
        if (type.equals("J")) add(LLOAD, variable);
        else if (type.equals("F")) add(FLOAD, variable, F2L);
        else if (type.equals("D")) add(DLOAD, variable, D2L);
        else add(ILOAD, variable, I2L);
        addCall("java/lang/Long", "valueOf", "(J)Ljava/lang/Long;");
    }

    /** Gives the object on the stack that type. Returns the instruction that would return it. */
    private int addConversion(String type) throws IOException {
        if (type.equals("V")) return RETURN;
        if (isObject(type)) {
            String name = type.startsWith("[") ? type : type.substring(1, type.length() - 1);
            addWithNumber(CHECKCAST, addConstant(CLASS, addText(name)));
            return ARETURN;
        }
        if ("FD".contains(type)) addCall(FENCE, "doubleIn", "(" + OBJECT + ")D");
        else addCall(FENCE, "longIn", "(" + OBJECT + ")J");
        if (type.equals("J")) return LRETURN;
        if (type.equals("D")) return DRETURN;
        add(type.equals("F") ? D2F : L2I);
        return type.equals("F") ? FRETURN : IRETURN;
    }

    private void addReturnUnlessGoOn(String type) throws IOException {
        ByteArrayOutputStream before = code;
        ByteArrayOutputStream returning = new ByteArrayOutputStream();
        code = returning;
        add(addConversion(type));
        code = before;
        add(DUP);
        addWithNumber(GETSTATIC, addMember(FIELD, HOOK, "GO_ON", OBJECT));
        addWithNumber(IF_ACMPEQ, 3 + returning.size()); // Over its own 3 bytes too.
        returning.writeTo(code);
    }

    private static boolean isObject(String type) {
        return type.length() > 1;
    }

    private void addCall(String owner, String name, String types) throws IOException {
        addWithNumber(INVOKESTATIC, addMember(METHOD, owner, name, types));
    }

    private void addWithNumber(int instruction, int number) {
        add(instruction, number >> 8, number);
    }

    private void add(int... bytes) {
        for (int one : bytes) code.write(one);
    }

    private int addMember(int kind, String owner, String name, String types) throws IOException {
        int ownerClass = addConstant(CLASS, addText(owner));
        int nameAndType = addConstant(MEMBER, addText(name), addText(types));
        return addConstant(kind, ownerClass, nameAndType);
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
