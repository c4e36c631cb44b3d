import { formatLevel } from "../../formats/plain_format.ts";
import { linesIn } from "../boards.ts";
import { type Exhibit, type Finding, titled } from "../finding.ts";
import type { JavaSource } from "../java/scan.ts";
import { allWork, type MethodFinding, works } from "../verdict.ts";
import { GameClues } from "./game_clues.ts";
import { retrace, type RetracedGame } from "./following/retrace.ts";
import { type GameCase, isPlayed, type PlayedGame, type Player, type Run } from "./play/player.ts";

export interface Scope {
  replay: boolean;
  /** Whether the program is given the path at all, and is asked Start or Exit. */
  asksForPath: boolean;
  asksToStart: boolean;
  /** The program's Java, if we have it. */
  sources?: JavaSource[];
  /** What our own calls found out about its six methods. */
  methods?: MethodFinding[];
}

/** The board file of a case, or how to make it. */
export function boardLines({ level, recipe }: GameCase): Exhibit {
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
  readonly clues: GameClues;
  readonly findings = new Map<string, Finding>();
  /** The checks on `games` that have passed, which can be tried on more games. */
  readonly passedChecks: ((games: PlayedGame[], exam: Exam) => Finding)[] = [];
  /** The answer that starts a game. */
  word = "start";
  /** The games that `runs` played. Most checks look only at these. */
  games: PlayedGame[] = [];
  /** Is set if the program was too slow to finish all of those games. */
  tooSlow: Finding | undefined;
  /** Whether games that start in the same second are the same. */
  sharesSeeds = false;
  /** Whether its calls have shown that it keeps every rule. */
  isCleared = false;
  /** Every run so far, and those of them whose calls we could follow. */
  readonly runs: Run[] = [];
  readonly retraced: RetracedGame[] = [];

  constructor(player: Player, scope: Scope) {
    this.player = player;
    this.scope = scope;
    this.clues = new GameClues(scope.sources);
  }

  get hasRightMethods(): boolean {
    return allWork(this.scope.methods ?? []);
  }

  hasPassed(method: string): boolean {
    return !!this.scope.methods?.some((one) => one.name === method && works(one));
  }

  /** The first of these checks that has failed. */
  failed(...names: string[]): string | undefined {
    return names.find((name) => this.findings.get(name)?.status === "fail");
  }

  /** Plays the cases side by side, and gives their runs in order. Stops at one that `isEnough`. */
  async play(
    gameCases: (GameCase & { word?: string })[],
    isEnough: (run: Run) => boolean = (run) => !isPlayed(run),
  ): Promise<Run[]> {
    const stop = new AbortController();
    const runs = await this.player.pool.sideBySide(gameCases, async (gameCase) => {
      if (stop.signal.aborted) return undefined;
      const run = await this.player.play(gameCase, gameCase.word ?? this.word, stop.signal);
      if (run) this.#keep(run);
      if (run && isEnough(run)) stop.abort();
      return run;
    });
    return runs.filter((run) => run !== undefined);
  }

  get hasPlayed(): boolean {
    return this.runs.some(isPlayed);
  }

  /** How long a game of that many moves would take, with time to spare, by its best game so far. */
  msFor(moves: number): number {
    const estimates = this.runs.filter(isPlayed).map((game) => {
      const { results, playMs, totalMs, followingMs = 0 } = game;
      // Use its time, unless ours is much longer.
      const shownMs = Math.min(results.milliseconds ?? playMs, totalMs);
      const ms = Math.max(1, Math.max(shownMs + 1, playMs - OVERHEAD_MS) - followingMs);
      return results.moves > 0 ? 2 * totalMs + ms / results.moves * moves : Infinity;
    });
    return Math.min(...estimates);
  }

  isQuickEnoughFor(moves: number): boolean {
    return this.msFor(moves) < this.player.timeoutMs;
  }

  #keep(run: Run): void {
    this.runs.push(run);
    // With a decoy, we do not know which board it has played.
    const retraced = run.gameCase.decoy ? undefined : retrace(run);
    if (retraced) this.retraced.push(retraced);
  }
}
