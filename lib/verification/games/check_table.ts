// Every check on whole games. To add one, write it in `checks/` and give it a row here.

import { type Finding, skipAfter } from "../finding.ts";
import type { PlayedGame, Player } from "./play/player.ts";
import { hasFailed, type NamedFinding } from "../verdict.ts";
import { checkBoard } from "./checks/board.ts";
import { checkRandom, checkWalk } from "./checks/chance.ts";
import { checkExit, checkRuns } from "./checks/dialogue.ts";
import { checkEdges } from "./checks/edges.ts";
import { checkColumns, checkResultFile } from "./checks/format.ts";
import { checkPath } from "./checks/path.ts";
import { checkReplay } from "./checks/replay.ts";
import { checkScore } from "./checks/score.ts";
import { checkShapes } from "./checks/shapes.ts";
import { checkTime } from "./checks/time.ts";
import { Exam, type Scope } from "./exam.ts";
import {
  byAnyStep,
  byClock,
  byLastCalls,
  byReader,
  byShapes,
  byWalk,
  byWriter,
  type Explainer,
} from "./following/wrong_step.ts";

type Check =
  & {
    name: string;
    /** It is skipped if `runs` or one of these fails, so that one mistake is reported once. */
    needs: string[];
    /** Whether it cannot pass a program that is too slow to finish the games of `runs`. */
    needsSpeed?: boolean;
    /** Whether it can find a fault in a method that has passed, such as a fixed seed. */
    mayBeInMethod?: boolean;
    /** Finds the reason for its failure among the program's calls. */
    explain?: Explainer;
  }
  & (
    /** It judges games that were already played... */
    | { kind: "review"; judge(games: PlayedGame[], exam: Exam): Finding }
    /** ...or it plays games of its own. */
    | { kind: "play"; judge(exam: Exam): Promise<Finding> }
  );

// A wrong score may come from a wrong count of moves, which is what `edges` and `walk` judge.
const FOR_CHANCE = ["board", "score", "random"];
const FOR_EDGES = [...FOR_CHANCE, "walk"];

const CHECKS: Check[] = [
  { name: "runs", needs: [], kind: "play", judge: checkRuns, explain: byLastCalls },
  { name: "exit", needs: [], kind: "play", judge: checkExit },
  {
    name: "board",
    needs: [],
    needsSpeed: true,
    kind: "review",
    judge: checkBoard,
    explain: byAnyStep,
  },
  {
    name: "score",
    needs: ["board"],
    needsSpeed: true,
    kind: "review",
    judge: checkScore,
    explain: byAnyStep,
  },
  { name: "columns", needs: [], kind: "review", judge: checkColumns },
  { name: "result-file", needs: [], kind: "review", judge: checkResultFile, explain: byWriter },
  {
    name: "shapes",
    needs: ["board"],
    needsSpeed: true,
    kind: "play",
    judge: checkShapes,
    explain: byShapes,
  },
  {
    name: "random",
    needs: [],
    needsSpeed: true,
    mayBeInMethod: true,
    kind: "play",
    judge: checkRandom,
  },
  {
    name: "edges",
    needs: FOR_EDGES,
    needsSpeed: true,
    kind: "play",
    judge: checkEdges,
    explain: byAnyStep,
  },
  {
    name: "walk",
    needs: FOR_CHANCE,
    needsSpeed: true,
    kind: "play",
    judge: checkWalk,
    explain: byWalk,
  },
  { name: "path", needs: ["board"], kind: "play", judge: checkPath, explain: byReader },
  { name: "time", needs: ["board", "score"], kind: "review", judge: checkTime, explain: byClock },
  { name: "replay", needs: [], mayBeInMethod: true, kind: "review", judge: checkReplay },
];

/** Judges a solution by whole games. */
export async function judgeGames(player: Player, scope: Scope): Promise<NamedFinding[]> {
  const exam = new Exam(player, scope);
  const checks = checksIn(scope);
  for (const check of checks) {
    exam.findings.set(check.name, skipIfNeeded(check, exam) ?? await findingOf(check, exam));
  }
  // Ask again, because a check may need one that comes after it.
  return checks.map((check) => {
    const finding = skipIfNeeded(check, exam) ?? exam.findings.get(check.name)!;
    return { name: check.name, ...explained(finding, check, exam) };
  });
}

function explained(finding: Finding, check: Check, exam: Exam): Finding {
  // A slow program's short games may show what its long ones had no time to.
  const mayShowFault = hasFailed(finding) || check.name === "walk" && finding.ranOutOfTime;
  const step = mayShowFault ? check.explain?.(exam, finding) : undefined;
  if (!hasFailed(finding)) return step ? withSlowness(step, finding) : finding;
  const isInMain = exam.hasRightMethods && !check.mayBeInMethod && !step?.wrongLine;
  return { ...finding, ...step, isInMain };
}

function withSlowness(step: Partial<Finding>, slow: Finding): Finding {
  const cause = `${step.cause} The check is open, because it is too slow for our long games.`;
  return { ...slow, ...step, cause: cause.trim() };
}

/** The checks of a solution that could not be started. */
export function withoutGames(failure: Finding, scope: Scope): NamedFinding[] {
  return checksIn(scope).map(({ name }) => ({
    name,
    ...name === "runs" ? failure : skipAfter("runs"),
  }));
}

function checksIn({ replay, asksForPath }: Scope): Check[] {
  const isWanted: Record<string, boolean> = { replay, path: asksForPath };
  return CHECKS.filter(({ name }) => isWanted[name] ?? true);
}

function skipIfNeeded({ name, needs }: Check, exam: Exam): Finding | undefined {
  const failed = name !== "runs" && exam.failed("runs", ...needs);
  return failed ? skipAfter(failed) : undefined;
}

async function findingOf(check: Check, exam: Exam): Promise<Finding> {
  const tooSlow = check.needsSpeed ? exam.tooSlow : undefined;
  if (check.kind === "play") return tooSlow ?? await check.judge(exam);
  // A slow program's few games can show a fault, but not that there is none.
  const finding = check.judge(exam.games, exam);
  if (finding.status !== "pass") return finding;
  exam.passedChecks.push(check.judge);
  return tooSlow ?? finding;
}
