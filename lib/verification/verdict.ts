import { checkBoard } from "./checks/board.ts";
import { checkRandom, checkWalk } from "./checks/chance.ts";
import { checkExit, firstGame } from "./checks/dialogue.ts";
import { checkEdges } from "./checks/edges.ts";
import { checkColumns, checkResultFile } from "./checks/format.ts";
import { checkReplay } from "./checks/replay.ts";
import { checkScore } from "./checks/score.ts";
import { checkShapes } from "./checks/shapes.ts";
import { Exam, type Finding, isPlayed, pass, type PlayedGame, type Player, skip } from "./exam.ts";
import { REPEATED, RULES } from "./trials.ts";

const CHECKS = [
  "runs",
  "exit",
  "board",
  "score",
  "columns",
  "result-file",
  "shapes",
  "random",
  "edges",
  "walk",
  "replay",
] as const;
type CheckName = typeof CHECKS[number];
type Findings = Partial<Record<CheckName, Finding>>;

export interface Verdict {
  ok: boolean;
  runs: number;
  checks: (Finding & { name: CheckName })[];
}

export interface Scope {
  replay: boolean;
  /** Whether the program is asked Start or Exit at all. */
  asksToStart: boolean;
}

/** Judges a solution by its runs. One mistake is reported once: what rests on it is skipped. */
export async function judge(player: Player, scope: Scope): Promise<Verdict> {
  const exam = new Exam(player);
  return verdictOf(await examine(exam, scope), exam.runs, scope);
}

/** A check with no finding was never reached, since `runs` failed. */
export function verdictOf(found: Findings, runs: number, { replay }: Scope): Verdict {
  const checks = CHECKS.filter((name) => replay || name !== "replay")
    .map((name) => ({ name, ...found[name] ?? restingOn(found, "runs")! }));
  return { ok: checks.every(({ status }) => status !== "fail"), runs, checks };
}

async function examine(exam: Exam, scope: Scope): Promise<Findings> {
  const first = await firstGame(exam);
  if ("status" in first) return { runs: first };
  const runs = await exam.play(RULES);
  const cutShort = exam.cutShort(
    runs,
    "Does the warrior stay on the board, and is each obstacle cleared once it is hit?",
  );
  if (cutShort?.status === "fail") return { runs: cutShort };

  const games = [first, ...runs.filter(isPlayed)];
  /** A slow program's few games can show a fault, but not that there is none. */
  const onGames = (finding: Finding): Finding => finding.status === "pass" && cutShort || finding;
  const found: Findings = {
    runs: pass("It takes the answers, and prints its moves, score and board."),
  };
  found.exit = scope.asksToStart ? await checkExit(exam) : skip("--answers has no {start}.");
  found.board = onGames(checkBoard(games));
  found.score = restingOn(found, "board") ?? onGames(checkScore(games));
  found.columns = checkColumns(games);
  found["result-file"] = checkResultFile(games, found.board.status !== "fail");
  found.shapes = restingOn(found, "board") ?? cutShort ??
    await checkShapes(exam, passedOnSquares(found));
  if (cutShort) found.random = found.edges = found.walk = cutShort;
  else await examineOdds(exam, games, found);
  if (scope.replay) found.replay = replayFinding(games, found);
  return found;
}

function passedOnSquares(found: Findings): ((games: PlayedGame[]) => Finding)[] {
  const checks: [CheckName, (games: PlayedGame[]) => Finding][] = [
    ["board", checkBoard],
    ["score", checkScore],
    ["columns", checkColumns],
    ["result-file", (games) => checkResultFile(games, true)],
  ];
  return checks.filter(([name]) => found[name]!.status === "pass").map(([, check]) => check);
}

async function examineOdds(exam: Exam, games: PlayedGame[], found: Findings): Promise<void> {
  const { repeats, ...random } = await checkRandom(
    exam,
    games.filter(({ trial }) => trial === REPEATED),
  );
  found.random = random;
  // A wrong score may come of a wrong count of moves, which is what these two judge.
  found.edges = found.walk = restingOn(found, "board", "score", "random");
  if (found.walk) return;

  const edges = repeats ? skip("Games that share a seed say too little.") : await checkEdges(exam);
  found.walk = await checkWalk(exam, { countsIgnored: edges.status === "fail", repeats });
  found.edges = restingOn(found, "walk") ?? edges;
}

/** A mistake that is already reported is not counted again, but its wrong move is still named. */
function replayFinding(games: PlayedGame[], found: Findings): Finding {
  const replay = checkReplay(games);
  const resting = restingOn(found, "board", "score", "edges", "walk");
  if (replay.status !== "fail" || !resting) return replay;
  return {
    ...replay,
    status: "skipped",
    message: `${resting.message} ${replay.message.replace(/\. .*/s, ".")}`,
  };
}

function restingOn(found: Findings, ...names: CheckName[]): Finding | undefined {
  const failed = names.find((name) => found[name]?.status === "fail");
  return failed && skip(`It rests on ${failed}, which failed.`);
}
