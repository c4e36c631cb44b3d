import assert from "node:assert/strict";
import { dirname } from "node:path";
import { jsonLines, MAIN, processTest, run, Running, studentCommand } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";

function start(scratch: Scratch, args: string[], env = {}) {
  return new Running(scratch, ["verify", ...args], { denoFlags: ["--allow-run"], env });
}

function verify(scratch: Scratch, args: string[], env = {}) {
  return start(scratch, args, env).ended();
}

function failed({ checks }: { checks: { name: string; status: string }[] }) {
  return checks.filter(({ status }) => status === "fail").map(({ name }) => name);
}

processTest("verify passes our own prompted game", async (scratch) => {
  const { code, stdout } = await verify(scratch, ["--", Deno.execPath(), "run", "-RW", MAIN]);
  assert.match(stdout, /^pass {2}runs .*\npass {2}walk .*\n\nPassed in \d+ runs.*--replay/s);
  assert.deepEqual([code, scratch.names()], [0, []]);
});

processTest(
  "verify --json gives each check of a program that takes only Start",
  async (scratch) => {
    const command = studentCommand("capitals logs plusOne");
    const ended = await verify(scratch, ["--json", "--replay", "--", ...command]);
    const [verdict] = jsonLines(ended);
    assert.deepEqual(Object.keys(verdict), ["solution", "ok", "runs", "checks"]);
    assert.deepEqual([ended.code, verdict.ok, verdict.solution], [1, false, command.join(" ")]);
    assert.deepEqual(
      verdict.checks.map(({ name, status }: Record<string, string>) => `${name} ${status}`).join(
        ", ",
      ),
      "runs pass, exit pass, board pass, score fail, columns pass, result-file pass, shapes pass, " +
        "random pass, edges skipped, walk skipped, replay skipped",
    );
    assert.match(verdict.checks[3].message, /too high.*\nThe board file:\n {2}2 2\n/);
  },
);

processTest(
  "verify points to --answers, which serves a program that cuts the path",
  async (scratch) => {
    const command = ["--", ...studentCommand("cutsDrive skipsExit")];
    const { code, stdout } = await verify(scratch, command);
    assert.match(stdout, /^FAIL {2}runs .*--answers.*Its last lines:.*rd\.dat/s);
    assert.equal(code, 1);
    const served = await verify(scratch, [
      "--json",
      "--answers",
      "C:\\{board}|{start}",
      ...command,
    ]);
    assert.deepEqual(failed(jsonLines(served)[0]), ["board"]);
  },
);

processTest("verify ends a flood at the timeout, and shows it as text", async (scratch) => {
  const { code, stdout } = await verify(scratch, [
    "--timeout=2",
    "--",
    ...studentCommand("floods"),
  ]);
  assert.match(stdout, /^FAIL {2}runs .*--timeout/s);
  assert.doesNotMatch(stdout.replaceAll("\n", ""), /\p{Cc}/u);
  assert.equal(code, 1);
});

processTest("verify makes a word that names a file absolute", async (scratch) => {
  scratch.write("mine.ts", 'console.log("it was found")');
  assert.match((await verify(scratch, ["--", Deno.execPath(), "mine.ts"])).stdout, /it was found/);
});

processTest("verify leaves no process and no folder after Ctrl-C", async (scratch) => {
  const command = studentCommand("hangs").concat(`record=${scratch.write("record", "")}`);
  const running = start(scratch, ["--timeout=600", "--", ...command]);
  while (scratch.read("record") === "") await new Promise((resolve) => setTimeout(resolve, 10));
  running.child.kill("SIGINT");
  const { code, stdout } = await running.ended();
  assert.deepEqual([code, stdout], [130, ""]);
  for (const [, pid, folder] of scratch.read("record").matchAll(/(\d+) (.*)/g)) {
    assert.throws(() => Deno.kill(Number(pid), "SIGCONT"), Deno.errors.NotFound);
    assert.throws(() => Deno.statSync(dirname(folder!)), Deno.errors.NotFound);
  }
}, ["unix"]);

processTest("verify says what it lacks: a permission, a JDK or the program", async (scratch) => {
  scratch.write("a/Main.java", "class Main { public static void main(String[] a) {} }");
  const denied = await run(scratch, ["verify", "a"]);
  assert.match(denied.stderr, /^obstacle-warrior: .*add --allow-run.*\n$/);
  const noJdk = await verify(scratch, ["a"], { PATH: scratch.folder });
  assert.match(noJdk.stderr, /Install a JDK/);
  const noProgram = await verify(scratch, ["--", "no-such-program"]);
  assert.match(noProgram.stdout, /^FAIL {2}runs +Cannot start no-such-program/);
  assert.deepEqual([denied.code, noJdk.code, noProgram.code], [1, 1, 1]);
});

const JAVA = `package game;
import java.io.*;
import java.util.*;

/** Café */
public class Warrior {
  public static void main(String[] args) throws IOException {
    System.out.println("Enter the board data file path:");
    Scanner in = new Scanner(new File(new Scanner(System.in).nextLine()));
    String[][] board = new String[in.nextInt()][in.nextInt()];
    int startX = in.nextInt(), startY = in.nextInt(), exitX = in.nextInt(), exitY = in.nextInt();
    for (String[] row : board) for (int i = 0; i < row.length; i++) row[i] = in.next();
    System.out.println("Start or Exit?");
    if (!new Scanner(System.in).next().equals("Start")) return;
    int x = startX, y = startY, moves = 0, score = 0;
    while (x != exitX || y != exitY) {
      int d = (int) (Math.random() * 8);
      int toX = x + "02110202".charAt(d) - '1', toY = y + "11022200".charAt(d) - '1';
      if (toX < 0 || toY < 0 || toX >= board.length || toY >= board[0].length) continue;
      String square = board[x = toX][y = toY];
      board[x][y] = "#";
      moves++;
      score += square.equals("#") ? 1 : Integer.parseInt(square);
      if (square.equals("0")) { x = startX; y = startY; }
    }
    System.out.printf("The warrior made %,d valid moves. The final score is %,d point(s).%n", moves, score);
    try (PrintWriter out = new PrintWriter("ResultBoard.dat")) {
      for (String[] row : board) {
        for (String square : row) { System.out.printf("%5s", square); out.print(square + " "); }
        System.out.println();
        out.print("\\r\\n");
      }
    }
  }
}`;

processTest(
  "verify judges a class of Java folders, and goes on past a broken one",
  async (scratch) => {
    scratch.write("broken/Warrior.java", JAVA.replace("moves++;", "moves++"));
    const source = scratch.write("maven/src/main/java/game/Warrior.java", "");
    Deno.writeFileSync(source, Uint8Array.from(JAVA, (character) => character.charCodeAt(0)));
    scratch.write("maven/src/main/java/WarriorTest.java", "import org.junit.Test;");
    scratch.write("narrow/Warrior.java", JAVA.replace("%5s", "%4s"));

    const { code, stdout } = await verify(scratch, ["broken", "maven", "narrow"]);
    assert.match(
      stdout,
      /^FAIL {2}broken {2}runs failed.*\npass {2}maven .*\nFAIL {2}narrow {2}columns failed/,
    );
    assert.match(
      stdout,
      /\nbroken\n.*Warrior\.java:\d+: .*\nnarrow\nFAIL {2}columns.*1 of 3 solutions passed/s,
    );
    assert.deepEqual([...Deno.readDirSync(scratch.path("narrow"))].map(({ name }) => name), [
      "Warrior.java",
    ]);
    assert.equal(code, 1);
  },
  ["jdk"],
);

processTest("verify expands * where no shell has", async (scratch) => {
  for (const name of ["class/a/notes", "class/b/notes"]) scratch.write(name, "");
  const verdicts = jsonLines(await verify(scratch, ["--json", "class/*"]));
  assert.deepEqual(verdicts.map(({ solution }) => solution), ["class/a", "class/b"]);
});
