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

    static Object call(Six kind, Object[] given) throws ReflectiveOperationException {
        switch (kind) {
            case ReadBoardFromFile:
                return ReadBoardFromFile((String) given[0], given[1], given[2]);
            case WriteBoardToFile:
                return WriteBoardToFile((String) given[0], (String[][]) given[1]);
            case GenerateDirection:
                return TestDoors.CHANCE.nextInt(ROW_STEPS.length);
            case MoveWarrior:
                return MoveWarrior((int) given[0], (String[][]) given[1], given[2]);
            case CalculateWarriorScore:
                return CalculateWarriorScore((int) given[0], given[1], (String[][]) given[2]);
            default:
                String[][] board = (String[][]) given[3];
                return DisplayResults((int) given[0], (int) given[1], (int) given[2], board);
        }
    }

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

    static boolean MoveWarrior(int direction, String[][] board, Object warrior)
            throws ReflectiveOperationException {
        if (!isDirection(direction)) return false;
        int[] from = placeOf(warrior);
        int row = from[0] + ROW_STEPS[direction];
        int column = from[1] + COLUMN_STEPS[direction];
        if (row < 0 || row >= board.length) return false;
        if (column < 0 || column >= board[row].length) return false;
        Positions.moveTo(warrior, row, column);
        return true;
    }

    static int CalculateWarriorScore(int score, Object warrior, String[][] board)
            throws ReflectiveOperationException {
        int[] place = placeOf(warrior);
        String square = board[place[0]][place[1]];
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

    static boolean isDirection(int number) {
        return number >= 0 && number < ROW_STEPS.length;
    }

    static int[] placeOf(Object position) throws ReflectiveOperationException {
        Object[] xAndY = Positions.xAndYOf(position);
        return new int[] {((Number) xAndY[0]).intValue(), ((Number) xAndY[1]).intValue()};
    }
}
