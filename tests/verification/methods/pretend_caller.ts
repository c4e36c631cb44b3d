// Six right methods in TypeScript, and a caller that calls them in place of a JVM.

import { formatLevel } from "../../../lib/formats/plain_format.ts";
import { Position } from "../../../lib/model/position.ts";
import { Random } from "../../../lib/model/random.ts";
import { linesOf } from "../../../lib/verification/finding.ts";
import { scan } from "../../../lib/verification/java/scan.ts";
import { judgeMethods } from "../../../lib/verification/methods/six_methods.ts";
import { lossesOf, messageOf } from "../../../lib/verification/report/words.ts";
import type { Caller } from "../../../lib/verification/methods/calls.ts";
import { type CallResult, nameOf } from "../../../lib/verification/methods/cases/spec.ts";

type Board = string[][];

/** What a method can reach, as its `this`. */
export interface World {
  files: Record<string, string>;
  printed: string;
  random: Random;
  /** How many calls came before this one. */
  calls: number;
}

export const RIGHT = {
  ReadBoardFromFile(this: World, name: string, start: Position, exit: Position): Board | null {
    const [, from, to, ...board] = this.files[name]!.trim().split("\n").map((l) => l.split(" "));
    [start.x, start.y, exit.x, exit.y] = [...from!, ...to!].map(Number) as [0, 0, 0, 0];
    return board;
  },
  WriteBoardToFile(this: World, name: string, board: Board) {
    this.files[name] = board.map((row) => `${row.join(" ")}\n`).join("");
    return true as boolean;
  },
  GenerateDirection(this: World) {
    return this.random.below(8);
  },
  MoveWarrior(this: World, direction: number, board: Board, at: Position) {
    const x = at.x + [-1, 1, 0, 0, -1, 1, -1, 1][direction]!;
    const y = at.y + [0, 0, -1, 1, 1, 1, -1, -1][direction]!;
    if (!board[x]?.[y]) return false;
    [at.x, at.y] = [x, y];
    return true;
  },
  CalculateWarriorScore(this: World, score: number, at: Position, board: Board) {
    const square = board[at.x]![at.y]!;
    return score + (square === "#" ? 1 : Number(square));
  },
  DisplayResults(this: World, score: number, moves: number, time: number, board: Board) {
    return `The warrior made ${moves} valid moves in ${time} milliseconds. The final score is ` +
      `${score} points.\n${columnsOf(board)}`;
  },
};

export type Methods = Partial<typeof RIGHT>;

export function columnsOf(board: Board, width = 5) {
  return board.map((row) => row.map((square) => square.padStart(width)).join("")).join("\n");
}

/** A method throws a Java trace as a string. It throws `"late"` to use up its time. */
export function pretendCaller(changed: Methods, seed = 1): Caller {
  return (spec) => {
    const method = { ...RIGHT, ...changed }[nameOf(spec)] as (...args: unknown[]) => unknown;
    const world: World = { files: {}, printed: "", random: new Random(seed), calls: 0 };
    const results: CallResult[] = [];
    for (const call of spec.calls) {
      const saved: World["files"] = { "board.dat": formatLevel(call.level), ...call.files };
      Object.assign(world, { files: { ...saved }, printed: "" });
      const args = call.args.map((one) =>
        one instanceof Position ? new Position(one.x, one.y) : structuredClone(one)
      );
      let ending: Partial<CallResult>;
      try {
        ending = { value: method.apply(world, args) };
      } catch (thrown) {
        if (thrown === "late") return Promise.resolve({ kind: "too slow" });
        // As in Java, an Error may have no frames.
        const frame = `${thrown}`.includes("Error") ? "" : "\tat Main.method(Main.java:7)\n";
        ending = { trouble: "exception", trace: `${thrown}\n${frame}` };
      }
      world.calls++;
      const places = args.flatMap((one) => one instanceof Position ? [[one.x, one.y]] : []);
      const files = Object.entries(world.files).filter(([name, text]) => text !== saved[name]);
      results.push(
        { ...ending, call, places, files, printed: world.printed } as CallResult,
      );
    }
    return Promise.resolve({ kind: "called", results });
  };
}

/** The findings, each with all its words. `java` is the source, by default six real methods. */
export async function judge(caller: Caller, java = "") {
  const real = Object.keys(RIGHT).map((name) => `int ${name}() { work(); }`).join(" ");
  const sources = [scan("Main.java", `class Main { ${java || real} }`)];
  const findings = await judgeMethods(caller, sources);
  return findings.map((one) => ({
    ...one,
    text: [`${messageOf(one)} ${lossesOf(one)}`, ...one.exhibits.flatMap(linesOf)].join("\n"),
  }));
}
