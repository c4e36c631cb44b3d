// Every check on whole games, in its order. Each is given what it needs from those before it.

import { type Finding, skip, skipAfter } from "../finding.ts";
import { METHOD_NAMES, type MethodName } from "../method_names.ts";
import { type CheckFinding, type CheckName, hasFailed } from "../verdict.ts";
import { checkBoard } from "./checks/board.ts";
import { checkRandom, checkWalk } from "./checks/chance.ts";
import { checkExit, type Opening, playOpening } from "./checks/dialogue.ts";
import { checkEdges } from "./checks/edges.ts";
import { checkColumns, checkResultFile } from "./checks/format.ts";
import { checkPath } from "./checks/path.ts";
import { checkReplay } from "./checks/replay.ts";
import { checkScore } from "./checks/score.ts";
import { checkShapes } from "./checks/shapes.ts";
import { checkTime } from "./checks/time.ts";
import { Exam, type Scope } from "./exam.ts";
import * as explain from "./following/wrong_step.ts";
import type { Player } from "./play/player.ts";

interface Check {
  /** The methods that could make it fail, if they are wrong. */
  mayBeIn: readonly MethodName[];
  /** Whether it can find a fault in a method that has passed, such as a fixed seed. */
  seesMore?: boolean;
  /** Finds the reason for its failure among the program's calls. */
  explain?: explain.Explainer;
}

type Findings = Record<CheckName, Finding>;

const SHOWING: MethodName[] = ["ReadBoardFromFile", "DisplayResults"];
const SCORING: MethodName[] = [...SHOWING, "MoveWarrior", "CalculateWarriorScore"];
const WALKING: MethodName[] = [...SCORING, "GenerateDirection"];

const CHECKS: Record<CheckName, Check> = {
  "runs": { mayBeIn: METHOD_NAMES, explain: explain.byLastCalls },
  "exit": { mayBeIn: [] },
  "board": { mayBeIn: SCORING, explain: explain.byAnyStep },
  "score": { mayBeIn: SCORING, explain: explain.byAnyStep },
  "columns": { mayBeIn: SHOWING },
  "result-file": { mayBeIn: [...SHOWING, "WriteBoardToFile"], explain: explain.byWriter },
  "shapes": { mayBeIn: METHOD_NAMES, explain: explain.byShapes },
  "random": { mayBeIn: WALKING, seesMore: true },
  "edges": { mayBeIn: WALKING, explain: explain.byAnyStep },
  "walk": { mayBeIn: WALKING, explain: explain.byWalk },
  "path": { mayBeIn: SHOWING, explain: explain.byReader },
  "time": { mayBeIn: ["DisplayResults"], explain: explain.byClock },
  "replay": { mayBeIn: WALKING, seesMore: true },
};

/** Judges a solution by whole games. */
export async function judgeGames(player: Player, scope: Scope): Promise<CheckFinding[]> {
  const exam = new Exam(player, scope);
  const opening = await playOpening(exam);
  if ("status" in opening) return withoutGames(explained("runs", opening, exam), scope);
  const findings = await findingsAfter(opening, exam);
  return checksIn(scope).map((name) => ({ name, ...explained(name, findings[name], exam) }));
}

/** The checks of a solution that has not passed `runs`. */
export function withoutGames(runs: Finding, scope: Scope): CheckFinding[] {
  const other = hasFailed(runs) ? skipAfter("runs") : runs;
  return checksIn(scope).map((name) => ({ name, ...name === "runs" ? runs : other }));
}

async function findingsAfter(opening: Opening, exam: Exam): Promise<Findings> {
  const { games, tooSlow, runs } = opening;
  // A slow program's few games can show a fault, but not that there is none.
  const ifInTime = (finding: Finding): Finding =>
    finding.status === "pass" ? tooSlow ?? finding : finding;

  const exit = await checkExit(exam, opening);
  const board = ifInTime(checkBoard(games));
  const score = skipIfFailed({ board }) ?? ifInTime(checkScore(games));
  const columns = ifInTime(checkColumns(games));
  const resultFile = ifInTime(checkResultFile(games, hasFailed(board)));
  const shapes = skipIfFailed({ board }) ?? tooSlow ?? await checkShapes(exam, opening);
  const { random, sharesSeeds } = await checkRandom(exam, opening);

  // A wrong score may come from a wrong count of moves, which is what `edges` and `walk` judge.
  const noChance = skipIfFailed({ board, score, random }) ?? tooSlow;
  const ownEdges = noChance ?? await checkEdges(exam, opening, sharesSeeds);
  const habits = { sharesSeeds, countsIgnored: hasFailed(ownEdges) };
  const walk = noChance ?? await checkWalk(exam, opening, habits);
  const edges = skipIfFailed({ walk }) ?? ownEdges;

  const noPath = exam.scope.asksForPath ? skipIfFailed({ board }) : skip("It takes no path.");
  const path = noPath ?? await checkPath(exam, opening);
  const time = skipIfFailed({ board, score }) ?? ifInTime(checkTime(games));
  const replay = ifInTime(checkReplay(games, firstFailed({ board, score, walk, edges })));
  const ofResults = { board, score, columns, "result-file": resultFile, time, replay };
  return { runs, exit, ...ofResults, shapes, random, edges, walk, path };
}

/** So that one mistake is reported once. */
function skipIfFailed(needed: Partial<Findings>): Finding | undefined {
  const failed = firstFailed(needed);
  return failed ? skipAfter(failed) : undefined;
}

function firstFailed(findings: Partial<Findings>): string | undefined {
  return Object.entries(findings).find(([, finding]) => hasFailed(finding))?.[0];
}

function explained(name: CheckName, finding: Finding, exam: Exam): Finding {
  const { mayBeIn, seesMore, explain } = CHECKS[name];
  if (!hasFailed(finding)) {
    // A slow program's short games may show what its long ones had no time to.
    const step = name === "walk" && finding.ranOutOfTime && explain!(exam, finding);
    return step ? { ...finding, ...step, cause: `${step.cause} ${finding.cause}`.trim() } : finding;
  }
  const step = explain?.(exam, finding);
  const hasRight = (names: readonly MethodName[]): boolean =>
    !!exam.scope.methods && names.every((method) => exam.hasPassed(method));
  const isInMain = !!step?.wrongLine || !seesMore && hasRight(mayBeIn);
  return { ...finding, ...step, isInMain };
}

function checksIn({ replay, asksForPath }: Scope): CheckName[] {
  const isWanted: Partial<Record<CheckName, boolean>> = { replay, path: asksForPath };
  return (Object.keys(CHECKS) as CheckName[]).filter((name) => isWanted[name] ?? true);
}
