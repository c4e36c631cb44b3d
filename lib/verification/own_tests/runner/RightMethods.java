package verifier;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Scanner;

/**
 * The six methods, done rightly. One takes the place of a student's wrong method, so that a test
 * can be tried on right code. A position is an Object here, since its class is the student's.
 */
final class RightMethods {
    private static final int[] ROW_STEPS = {-1, 1, 0, 0, -1, 1, -1, 1};
    private static final int[] COLUMN_STEPS = {0, 0, -1, 1, 1, 1, -1, -1};

    private RightMethods() {}

    static String[][] ReadBoardFromFile(String fileName, Object start, Object exit)
            throws ReflectiveOperationException {
        try (Scanner file = new Scanner(new File(fileName))) {
            int rows = file.nextInt();
            int columns = file.nextInt();
            Positions.moveTo(start, file.nextInt(), file.nextInt());
            Positions.moveTo(exit, file.nextInt(), file.nextInt());
            String[][] board = new String[rows][columns];
            for (String[] row : board) {
                for (int column = 0; column < columns; column++) row[column] = file.next();
            }
            return board;
        } catch (FileNotFoundException missing) {
            return null;
        }
    }

    static boolean WriteBoardToFile(String fileName, String[][] board) {
        try (PrintWriter file = new PrintWriter(fileName)) {
            for (String[] row : board) file.println(String.join(" ", row));
            return true;
        } catch (FileNotFoundException cannotWrite) {
            return false;
        }
    }

    static int GenerateDirection() {
        return Hook.CHANCE.nextInt(ROW_STEPS.length);
    }

    static boolean MoveWarrior(int direction, String[][] board, Object warrior)
            throws ReflectiveOperationException {
        if (direction < 0 || direction >= ROW_STEPS.length) return false;
        int row = rowOf(warrior) + ROW_STEPS[direction];
        int column = columnOf(warrior) + COLUMN_STEPS[direction];
        if (row < 0 || row >= board.length) return false;
        if (column < 0 || column >= board[row].length) return false;
        Positions.moveTo(warrior, row, column);
        return true;
    }

    static int CalculateWarriorScore(int score, Object warrior, String[][] board)
            throws ReflectiveOperationException {
        String square = board[rowOf(warrior)][columnOf(warrior)];
        if (square.equals("#")) return score + 1;
        return score + Integer.parseInt(square);
    }

    static String DisplayResults(int score, int moves, int time, String[][] board) {
        StringBuilder text = new StringBuilder();
        text.append("The warrior made " + moves + " valid moves in " + time + " milliseconds. ");
        text.append("The final score is " + score + " points." + System.lineSeparator());
        for (String[] row : board) {
            for (String square : row) text.append(String.format("%5s", square));
            text.append(System.lineSeparator());
        }
        return text.toString();
    }

    private static int rowOf(Object position) throws ReflectiveOperationException {
        return ((Number) Positions.xAndYOf(position)[0]).intValue();
    }

    private static int columnOf(Object position) throws ReflectiveOperationException {
        return ((Number) Positions.xAndYOf(position)[1]).intValue();
    }
}
