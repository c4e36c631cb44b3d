import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;

/** A half-finished solution to try verify on. One of the methods that are written has a slip. */
public class Main {
    private static final Random RANDOM = new Random();

    public static void main(String[] args) {
        // To do: ask for the board's path, and play the game.
    }

    public static String[][] ReadBoardFromFile(String fileName, Position start, Position exit) {
        try (Scanner file = new Scanner(new File(fileName))) {
            int rows = file.nextInt();
            int columns = file.nextInt();
            start.setX(file.nextInt());
            start.setY(file.nextInt());
            exit.setX(file.nextInt());
            exit.setY(file.nextInt());
            String[][] board = new String[rows][columns];
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    board[row][column] = file.next();
                }
            }
            return board;
        } catch (FileNotFoundException missing) {
            return null;
        }
    }

    public static boolean WriteBoardToFile(String fileName, String[][] board) {
        try (PrintWriter file = new PrintWriter(fileName)) {
            for (String[] row : board) {
                file.println(String.join(" ", row));
            }
            return true;
        } catch (FileNotFoundException badPath) {
            return false;
        }
    }

    public static int GenerateDirection() {
        return RANDOM.nextInt(7);
    }

    public static boolean MoveWarrior(int direction, String[][] board, Position position) {
        return false; // To do.
    }

    public static int CalculateWarriorScore(int score, Position position, String[][] board) {
        return 0; // To do.
    }

    public static String DisplayResults(int score, int moves, int time, String[][] board) {
        return ""; // To do.
    }
}
