import { formatLevel } from "../../formats/plain_format.ts";
import { linesIn } from "../boards.ts";
import { type Exhibit, titled } from "../finding.ts";
import type { JavaSource } from "../java/scan.ts";
import type { MethodName } from "../method_names.ts";
import { type MethodFinding, works } from "../verdict.ts";
import { GameClues } from "./game_clues.ts";
import { retrace, type RetracedGame } from "./following/retrace.ts";
import { type GameCase, isPlayed, type Player, type Run } from "./play/player.ts";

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
/** A hang may need some bad luck, so we try this often to see it again. */
const TRIES_FOR_HANG = 6;

/** Plays one solution, and keeps a record of its runs. */
export class Exam {
  readonly player: Player;
  readonly scope: Scope;
  readonly clues: GameClues;
  /** Every run so far, and those of them whose calls we could follow. */
  readonly runs: Run[] = [];
  readonly retraced: RetracedGame[] = [];

  constructor(player: Player, scope: Scope) {
    this.player = player;
    this.scope = scope;
    this.clues = new GameClues(scope.sources);
  }

  hasPassed(method: MethodName): boolean {
    return !!this.scope.methods?.some((one) => one.name === method && works(one));
  }

  /**
   * Plays the cases side by side, and gives their runs in order. Stops at one that `isEnough`.
   *
   * @param word What to type for `{start}`, unless a case has its own.
   */
  async play(
    gameCases: (GameCase & { word?: string })[],
    word: string,
    isEnough: (run: Run) => boolean = (run) => !isPlayed(run),
  ): Promise<Run[]> {
    const stop = new AbortController();
    const runs = await this.player.pool.sideBySide(gameCases, async (gameCase) => {
      if (stop.signal.aborted) return undefined;
      const run = await this.player.play(gameCase, gameCase.word ?? word, stop.signal);
      if (run) this.#keep(run);
      if (run && isEnough(run)) stop.abort();
      return run;
    });
    return runs.filter((run) => run !== undefined);
  }

  async playOne(gameCase: GameCase, word: string): Promise<Run> {
    return (await this.play([gameCase], word))[0]!;
  }

  /** Only a hang that is seen twice is the program's own fault. */
  async hangsTwice(run: Run): Promise<boolean> {
    const isHang = (one: Run): boolean =>
      one.kind === "timeout" && !one.wasBusy && /start/i.test(one.word);
    const isSeenTwice = (): boolean => this.runs.filter(isHang).length > 1;
    if (!isHang(run)) return false;
    if (!isSeenTwice()) await this.play(new Array(TRIES_FOR_HANG).fill(run.gameCase), run.word);
    return isSeenTwice();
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
