import { formatLevel } from "../../formats/plain_format.ts";
import { linesIn, sizeName } from "../boards.ts";
import { fail, type Finding, skipAsSlow, titled } from "../finding.ts";
import { consoleHint, crashLines, hintFor, nameAndPlace } from "../java/crash.ts";
import { inLanes } from "../running/lanes.ts";
import { isPlayed, type PlayedGame, type Player, type Run, type Trial } from "./play/player.ts";
import { ENDLESS_WRITER, OPENS_WINDOW, WROTE_TOO_MUCH } from "../reaching_out.ts";
import { failedFile, hasKind, isOnlyMissing } from "../refusal.ts";
import { SMALL_GAME_MAX } from "./bounds.ts";

export interface Scope {
  replay: boolean;
  /** Whether the program is asked Start or Exit at all. */
  asksToStart: boolean;
  /** The program's Java code, if we have it. */
  code?: string;
  /** Whether its six methods have passed, so that no hint may blame them. */
  hasRightMethods?: boolean;
}

/** The board file of a trial, or how to make it. */
export function boardLines({ level, recipe }: Trial): string[] {
  return recipe
    ? titled("To make the board:", [recipe])
    : titled("The board file:", linesIn(formatLevel(level)));
}

export function movesIn(runs: Run[]): number {
  return runs.filter(isPlayed).reduce((total, { results }) => total + results.moves, 0);
}

/** What starting to print, and a busy machine, may add to the time of any game. */
const OVERHEAD_MS = 100;

/** The runs of one solution, and what the checks so far have learned from them. */
export class Exam {
  readonly player: Player;
  readonly scope: Scope;
  readonly findings = new Map<string, Finding>();
  /** The checks on `games` that have passed, which can be tried on more games. */
  readonly passedLooks: ((games: PlayedGame[], exam: Exam) => Finding)[] = [];
  /** The answer that starts a game. */
  word = "start";
  /** The games that `runs` played. Most checks look only at these. */
  games: PlayedGame[] = [];
  /** Is set if the program was too slow to finish all of those games. */
  tooSlow: Finding | undefined;
  /** Whether games that start in the same second are the same. */
  sharesSeeds = false;
  readonly #everyGame: PlayedGame[] = [];

  constructor(player: Player, scope: Scope) {
    this.player = player;
    this.scope = scope;
  }

  /** The first of these checks that has failed. */
  failed(...names: string[]): string | undefined {
    return names.find((name) => this.findings.get(name)?.status === "fail");
  }

  /** Plays trials side by side, and gives their runs in order. Stops at one that `isEnough`. */
  async play(
    trials: (Trial & { word?: string })[],
    isEnough: (run: Run) => boolean = (run) => !isPlayed(run),
  ): Promise<Run[]> {
    const stop = new AbortController();
    const runs = await inLanes(this.player.lanes, trials, async (trial) => {
      if (stop.signal.aborted) return undefined;
      const run = await this.player.play(trial, trial.word ?? this.word, stop.signal);
      if (run && isPlayed(run)) this.#everyGame.push(run);
      if (run && isEnough(run)) stop.abort();
      return run;
    });
    return runs.filter((run) => run !== undefined);
  }

  /** Whether the games so far show that one of that many moves would end well within the time. */
  isQuickEnoughFor(moves: number): boolean {
    return this.#everyGame.some(({ results, playMs, totalMs }) => {
      // Use its time, unless ours is much longer.
      const ms = Math.max((results.milliseconds ?? playMs) + 1, playMs - OVERHEAD_MS);
      return 2 * totalMs + ms / results.moves * moves < this.player.timeoutMs;
    });
  }

  /** The finding on the first of these runs on small boards that gave no results, if any did. */
  firstUnfinished(runs: Run[], cause: string): Finding | undefined {
    const run = runs.find((run) => !isPlayed(run));
    return run && this.unfinished(run, this.isQuickEnoughFor(SMALL_GAME_MAX), cause);
  }

  /** The finding on a run that gave no results. A timeout is a fault only if it `hadTime`. */
  unfinished(run: Run, hadTime: boolean, cause: string): Finding {
    const where = `On a ${sizeName(run.trial.level.board)} board`;
    const refused = stoppedByRefusal(run, where);
    if (refused) return refused;
    const { crash, lastLines } = run;
    const exhibit = [
      crash ? crashLines(crash) : [],
      titled(crash ? "The last line before it:" : "Its last lines:", lastLines),
      boardLines(run.trial),
    ];
    // If it has played a game, it can read its answers.
    const noConsole = this.#everyGame.length === 0 && consoleHint(this.scope.code ?? "", crash);
    cause = noConsole || (crash ? hintFor(crash, true) : cause);
    if (run.kind === "no results") {
      const ended = run.stoppedWith ? `stopped with ${run.stoppedWith}` : "ended";
      const missing = run.missing.join(" or ") || "its results";
      const did = crash
        ? `threw ${nameAndPlace(crash)}`
        : `${ended}, and we did not find ${missing} in its output`;
      return fail(`${where} it ${did}.`, cause, ...exhibit);
    }
    const seen = `${where} it gave no results in ${this.player.timeoutMs / 1000} s.`;
    return hadTime
      ? fail(seen, `${cause} If it is only slow, raise --timeout.`, ...exhibit)
      : skipAsSlow(seen);
  }
}

/** The finding on a run that ended because of something that it could not have. */
function stoppedByRefusal({ refusals = [], crash }: Run, where: string): Finding | undefined {
  if (hasKind(refusals, "disk")) return { ...fail(WROTE_TOO_MUCH, ""), ...ENDLESS_WRITER };
  if (!crash) return undefined;
  const threw = fail(`${where} it threw ${nameAndPlace(crash)}.`, "");
  const text = crash.lines.join("\n");
  if (hasKind(refusals, "window") && text.includes("Headless")) {
    return { ...threw, ...OPENS_WINDOW };
  }
  if (!/FileNotFound|NoSuchFile/.test(text)) return undefined;
  const file = refusals.findLast((one) => failedFile([one], "read") ?? failedFile([one], "write"));
  if (!file) return undefined;
  const why = isOnlyMissing(file) ? "which is not there" : "which is outside its folder";
  return { ...threw, cause: `It opened ${file.name}, ${why}.`, refusal: file };
}
