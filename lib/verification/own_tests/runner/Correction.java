package verifier;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/**
 * One call of a student's wrong method, made right. Their own code runs, so all that the exercise
 * allows still happens, such as a cleared square. Ours then puts right what it leaves no choice in.
 */
final class Correction {
    private final HookedMethod method;
    private final Object owner;
    private final Object[] arguments;

    Correction(HookedMethod method, Object owner, Object[] arguments) {
        this.method = method;
        this.owner = owner;
        this.arguments = arguments;
    }

    /** It gives GO_ON where the exercise has no rule, as for a file that is not there. */
    Object make() throws ReflectiveOperationException, IOException {
        try {
            if (method.kind == Six.ReadBoardFromFile) return read();
            if (method.kind == Six.WriteBoardToFile) return write();
            if (method.kind == Six.MoveWarrior) return move();
            Object right = callOurs();
            callTheirs();
            return right;
        } catch (RuntimeException noRule) {
            return Hook.GO_ON;
        }
    }

    private Object read() throws ReflectiveOperationException {
        if (callOurs() == null) return Hook.GO_ON;
        callTheirs();
        return callOurs();
    }

    private Object write() throws ReflectiveOperationException, IOException {
        File file = new File((String) arguments[0]);
        callTheirs();
        byte[] theirs = file.isFile() ? Files.readAllBytes(file.toPath()) : new byte[0];
        if (callOurs().equals(false)) return Hook.GO_ON;
        boolean isRight = rowsIn(theirs).equals(rowsIn(Files.readAllBytes(file.toPath())));
        if (isRight) Files.write(file.toPath(), theirs);
        return true;
    }

    /** The exercise allows any line end, with a space before it, and none after the last row. */
    private static String rowsIn(byte[] file) {
        return (new String(file) + "\n").replaceAll(" ?[\r\n]+", "\n");
    }

    private Object move() throws ReflectiveOperationException {
        boolean isDirection = RightMethods.isDirection((Integer) arguments[0]);
        String[][] board = (String[][]) arguments[1];
        Object warrior = arguments[2];
        int[] from = RightMethods.placeOf(warrior);
        Object hasMoved = callOurs();
        int[] to = RightMethods.placeOf(warrior);
        Positions.moveTo(warrior, from[0], from[1]);
        // On a 0 it may go back to Start.
        boolean isOnZero = hasMoved.equals(true) && "0".equals(board[to[0]][to[1]]);
        if (isOnZero || !isDirection) return Hook.GO_ON;
        callTheirs();
        Positions.moveTo(warrior, to[0], to[1]);
        return hasMoved;
    }

    private Object callOurs() throws ReflectiveOperationException {
        return RightMethods.call(method.kind, arguments);
    }

    private void callTheirs() {
        try {
            method.callAsWritten(owner, arguments);
        } catch (Throwable itsOwnSlip) {
            // The answer is ours.
        }
    }
}
