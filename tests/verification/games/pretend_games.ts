// The judging of whole games alone, on seeded games and with no process.

import { Random } from "../../../lib/model/random.ts";
import { judgeGames } from "../../../lib/verification/games/check_table.ts";
import { followedIn } from "../../../lib/verification/games/following/main_calls.ts";
import {
  type GameCase,
  isPlayed,
  type Player,
  type Run,
  type RunEnding,
} from "../../../lib/verification/games/play/player.ts";
import { type ShownResults, Transcript } from "../../../lib/verification/games/play/transcript.ts";
import { scan } from "../../../lib/verification/java/scan.ts";
import * as words from "../../../lib/verification/report/words.ts";
import { Pool } from "../../../lib/verification/running/pool.ts";
import type { Verdict } from "../../../lib/verification/verdict.ts";
import { studentGame } from "../../support/student_game.ts";
import { verdictWith } from "../report/verdicts.ts";

/** The habits that are a fault of one method, which our own calls would have found. */
const FAULTS_OF: Record<string, string[]> = {
  ReadBoardFromFile: ["swapsHeader"],
  GenerateDirection: ["neverSeven", "rounds"],
  MoveWarrior: ["wraps", "clamps", "squareOnly"],
  CalculateWarriorScore: ["plusOne", "subtracts"],
  DisplayResults: ["narrow"],
};

export function isLarge({ level }: GameCase) {
  return level.board.length === 16;
}

/** Writes down calls as `Follower.java` does. */
function follower(lines: object[]) {
  const plain = (value: unknown) => {
    if (Array.isArray(value)) return [value.map((row) => `${row.join(" ")}/`).join("")];
    return typeof value === "object" ? Object.values(value!) : value;
  };
  return (line: number, called: string, ...values: unknown[]) => {
    if (lines.length === 4000) return;
    lines.push({ called, values: values.map(plain), file: "Main.java", line, ownMs: 0 });
  };
}

/**
 * With the habit `java` its methods have been judged, and with `followed` its calls are seen too.
 * `alter` may make any run slow, or end it badly.
 */
export async function verdictOn(
  habits: string,
  seed: number,
  alter = (run: Run) => run,
  code?: string,
) {
  const does = (habit: string) => habits.split(" ").includes(habit);
  const random = new Random(seed);
  let runs = 0;
  let clockMs = random.below(1000);
  const player: Player = {
    timeoutMs: 10_000,
    pool: new Pool(2),
    pause: (ms) => Promise.resolve(void (clockMs += ms)),
    play(gameCase, word) {
      runs++;
      clockMs += 40;
      if (does("fixedSeed")) random.restart(seed);
      if (does("clockSeed")) random.restart(seed * 100 + Math.floor(clockMs / 1000));
      let log = "";
      const onDraw = does("logs") && !isLarge(gameCase)
        ? (draw: number) => log += `Direction: ${draw}\n`
        : undefined;
      const plays = /start/i.test(word) || does("ignoresExit");
      const draw = () => (random.nextWord() >>> 2) / 2 ** 30;
      const level = does("ignoresPath") && gameCase.decoy || gameCase.level;
      const lines: object[] = [];
      const onCall = does("followed") && !isLarge(gameCase) ? follower(lines) : undefined;
      const name = does("ignoresPath") || !gameCase.decoy ? "board.dat" : "other.dat";
      onCall?.(5, "ReadBoardFromFile", name, level.start, level.exit);
      const game = plays ? studentGame(level, habits.split(" "), draw, onDraw, onCall) : undefined;
      if (game) onCall?.(21, "WriteBoardToFile", "ResultBoard.dat", level.board);
      const transcript = new Transcript(gameCase.level);
      transcript.add(log + (game?.output ?? ""));
      const results = transcript.finish();
      const ending: RunEnding = results
        ? { kind: "played", results }
        : { kind: "no results", missing: transcript.missing };
      const isLate = plays && !game;
      return Promise.resolve(alter({
        gameCase,
        word,
        ...isLate ? { kind: "timeout" } : ending,
        ...followedIn(lines),
        lastLines: [],
        questions: [],
        log: transcript.log,
        resultFile: game?.file,
        otherFiles: [],
        totalMs: 80,
        playMs: 20,
        silentMs: isLate ? 9900 : 0,
      }));
    },
  };
  const methods = verdictWith().methods.map((method) =>
    FAULTS_OF[method.name]?.some(does) ? { ...method, status: "fail" as const } : method
  );
  const checks = await judgeGames(player, {
    replay: does("logs"),
    asksToStart: !does("neverAsks"),
    asksForPath: true,
    sources: code ? [scan("Main.java", code)] : undefined,
    methods: does("java") || does("followed") ? methods : undefined,
  });
  return { runs, checks, methods: [] };
}

export function withStatus({ checks }: Verdict, wanted: string) {
  return checks.filter(({ status }) => status === wanted).map(({ name }) => name).join(" ");
}

export function messageOf({ checks }: Verdict, wanted: string) {
  return words.messageOf(checks.find(({ name }) => name === wanted)!);
}

/** Changes each run that `isMeant`. */
export function changing(isMeant: (run: Run) => unknown, change: object) {
  return (run: Run) => isMeant(run) ? { ...run, ...change } as Run : run;
}

/** Changes the results of each game that `isMeant`. */
export function withResults(
  isMeant: (run: Run) => boolean,
  change: (results: ShownResults) => Partial<ShownResults>,
) {
  return (run: Run): Run =>
    isPlayed(run) && isMeant(run)
      ? { ...run, results: { ...run.results, ...change(run.results) } }
      : run;
}
