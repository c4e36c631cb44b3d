// Plays the directions of a program's game by our own rules, and finds where its calls differ.

import { Game, type Move } from "../../../game.ts";
import { type Board, CLEAR } from "../../../model/board.ts";
import { DIRECTIONS } from "../../../model/directions.ts";
import { isSamePlace, placeOf, Position } from "../../../model/position.ts";
import { moveWarrior } from "../../../move_warrior.ts";
import { isSameBoard, sizeName } from "../../boards.ts";
import { isPlayed, type Run } from "../play/player.ts";
import { type CallOf, callsOf, type MainCall } from "./main_calls.ts";

type MoveCall = CallOf<"MoveWarrior">;
type ScoreCall = CallOf<"CalculateWarriorScore">;
type DisplayCall = CallOf<"DisplayResults">;

type Mismatch =
  | { kind: "no new draw" | "after the Exit" | "wrong place"; call: MoveCall }
  | { kind: "other direction"; call: MoveCall; drawn: number }
  | { kind: "wrong board"; call: MoveCall | DisplayCall }
  | { kind: "scores no move" | "scores elsewhere" | "cleared too soon"; call: ScoreCall }
  | { kind: "wrong score"; call: ScoreCall | DisplayCall }
  | { kind: "ends early" | "swapped figures" | "wrong count"; call: DisplayCall };

/** A call that does not fit the rules, and how the game stood by the rules at that moment. */
export type Difference = Mismatch & {
  game: RetracedGame;
  /** The last call before it that showed the same thing, and had it right. */
  lastRight?: MainCall;
  moves: Move[];
  warrior: Position;
  board: Board;
  /** Whether the last draw led off the board. */
  wasIgnored: boolean;
  /** Whether the program has scored the last move on the right square, and so has seen it. */
  wasScored: boolean;
};

export interface RetracedGame {
  run: Run;
  /** The game by the rules, as far as the program's walk agrees with it. */
  rules: Game;
  moves: Move[];
  /** The calls whose step led off the board. */
  ignored: MoveCall[];
  /** The first of each kind, in order. A right program of an unusual shape may have some. */
  differences: Difference[];
  /** Whether its directions were just what `GenerateDirection` gave, in that order. */
  usesEveryDraw: boolean;
}

/** After one of these, the program is playing another game than we are. */
export const OF_THE_WALK: Difference["kind"][] = [
  "no new draw",
  "other direction",
  "after the Exit",
  "wrong place",
  "ends early",
];
/** A program may try a move on a copy before it makes it. */
const MAX_TRIES = 3;

/** Gives nothing if the program does not walk with `MoveWarrior`, or could not be followed. */
export function retrace(run: Run): RetracedGame | undefined {
  const { calls = [], gameCase: { level } } = run;
  // Calls on another board are the program's own tests.
  const isOnBoard = (call: MainCall): boolean =>
    !("board" in call) || sizeName(call.board) === sizeName(level.board);
  const ours = calls.filter(isOnBoard);
  const moves = ours.filter((call) => call.method === "MoveWarrior");
  if (moves.length === 0) return undefined;
  const first = moves.find(({ board }) => isSameBoard(board, level.board)) ?? moves[0]!;
  const before = moves.slice(0, moves.indexOf(first));
  return new Retracer(run).follow(ours.filter((call) => !before.includes(call as MoveCall)));
}

export function landingsOn(wanted: string, { moves }: { moves: Move[] }): number {
  return moves.filter(({ square }) => square === wanted).length;
}

class Retracer {
  readonly #game: RetracedGame;
  /** The draws that no move has used yet. A program may draw ahead. */
  readonly #draws: number[] = [];
  #lastDraw: MainCall | undefined;
  /** The last calls that agreed with the rules on the walk and the board, and on the score. */
  #rightWalk: MainCall | undefined;
  #rightScore: MainCall | undefined;
  /** Whether it gives 0 as the score each time, and adds up the changes by itself. */
  #sumsByItself = false;
  #lastTry: MoveCall | undefined;
  #tries = 0;
  #wasIgnored = false;
  #wasScored = false;

  constructor(run: Run) {
    const rules = new Game(run.gameCase.level, () => this.#lastTry!.direction);
    this.#game = { run, rules, moves: [], ignored: [], differences: [], usesEveryDraw: true };
  }

  follow(calls: MainCall[]): RetracedGame {
    const game = this.#game;
    const givesZero = callsOf("CalculateWarriorScore", calls).every(({ score }) => score === 0);
    this.#sumsByItself = givesZero && callsOf("DisplayResults", calls).at(-1)?.score !== 0;
    this.#rightWalk = this.#rightScore = callsOf("ReadBoardFromFile", calls)[0];
    for (const call of calls) {
      if (call.method === "GenerateDirection") this.#draw(call);
      if (call.method === "MoveWarrior") this.#move(call);
      if (call.method === "CalculateWarriorScore") this.#score(call);
      if (game.differences.some(({ kind }) => OF_THE_WALK.includes(kind))) return game;
    }
    const last = calls.findLast(({ method }) => /^(Move|Display)/.test(method));
    if (last?.method === "DisplayResults" && isPlayed(game.run)) this.#end(last);
    return game;
  }

  #draw(call: CallOf<"GenerateDirection">): void {
    this.#draws.push(call.direction);
    this.#lastDraw = call;
  }

  #move(call: MoveCall): void {
    if (this.#isTriedAgain(call)) return;
    const mismatch = this.#takeDraw(call) ?? this.#placeMismatch(call);
    if (mismatch) return this.#note(mismatch);
    const { rules, moves, ignored } = this.#game;
    if (!isSameBoard(call.board, rules.board)) this.#note({ kind: "wrong board", call });

    this.#lastTry = this.#rightWalk = call;
    this.#tries = 1;
    this.#wasScored = false;
    this.#wasIgnored = !moveWarrior(call.direction, rules.board, copyOf(rules.warrior));
    if (this.#wasIgnored) {
      ignored.push(call);
      return;
    }
    rules.step();
    moves.push(rules.lastMove());
  }

  #isTriedAgain({ direction, position }: MoveCall): boolean {
    const last = this.#lastTry;
    const isSame = last?.direction === direction && isSamePlace(last.position, position);
    const hasNewDraw = !this.#lastDraw || this.#draws[0] === direction;
    return isSame && !hasNewDraw && this.#tries++ < MAX_TRIES;
  }

  #takeDraw(call: MoveCall): Mismatch | undefined {
    const { direction } = call;
    if (this.#draws[0] !== direction) this.#game.usesEveryDraw = false;
    const isDirection = direction in DIRECTIONS;
    // It has a source of directions of its own.
    if (!this.#lastDraw && isDirection) return undefined;
    if (this.#draws.length === 0) return { kind: "no new draw", call };
    const index = this.#draws.indexOf(direction);
    if (index === -1 || !isDirection) {
      return { kind: "other direction", call, drawn: this.#draws.at(-1)! };
    }
    this.#draws.splice(0, index + 1);
  }

  #placeMismatch(call: MoveCall): Mismatch | undefined {
    const { rules } = this.#game;
    if (rules.isOver) return { kind: "after the Exit", call };
    if (!isSamePlace(call.position, rules.warrior)) return { kind: "wrong place", call };
  }

  #score(call: ScoreCall): void {
    const { moves, rules } = this.#game;
    const move = moves.at(-1);
    if (!move || this.#wasIgnored) return this.#note({ kind: "scores no move", call });
    if (!isSamePlace(call.position, placeOf(move))) {
      return this.#note({ kind: "scores elsewhere", call });
    }
    if (this.#wasScored) return this.#note({ kind: "scores no move", call });
    const square = call.board[move.row]?.[move.column];
    if (square === CLEAR && move.square !== CLEAR) this.#note({ kind: "cleared too soon", call });
    const hasRightScore = call.score === (moves.at(-2)?.score ?? 0);
    if (hasRightScore) this.#rightScore = call;
    else if (!this.#sumsByItself) this.#note({ kind: "wrong score", call });
    this.#wasScored = square === move.square;

    const onceCleared = structuredClone(call.board);
    onceCleared[move.row]![move.column] = CLEAR;
    if (isSameBoard(onceCleared, rules.board)) this.#rightWalk = call;
  }

  #end(call: DisplayCall): void {
    const game = this.#game;
    const { isOver, board, score, moves } = game.rules;
    if (!isOver) return this.#note({ kind: "ends early", call });
    const hasRightBoard = isSameBoard(call.board, board);
    const isSwapped = call.score === moves && call.moves === score && score !== moves;
    // It keeps the score and clears the squares in a way of its own, and that works.
    if (hasRightBoard && (call.score === score || isSwapped)) game.differences = [];
    if (isSwapped) return this.#note({ kind: "swapped figures", call });
    if (!hasRightBoard) this.#note({ kind: "wrong board", call });
    if (call.score !== score) this.#note({ kind: "wrong score", call });
    if (call.moves !== moves) this.#note({ kind: "wrong count", call });
  }

  #lastRightFor({ kind }: Mismatch): MainCall | undefined {
    if (kind === "wrong score") return this.#rightScore;
    // No call before the last one shows the count.
    if (kind === "wrong count") return callsOf("ReadBoardFromFile", this.#game.run.calls!)[0];
    return kind === "other direction" ? this.#lastDraw : this.#rightWalk;
  }

  #note(mismatch: Mismatch): void {
    const game = this.#game;
    if (game.differences.some(({ kind }) => kind === mismatch.kind)) return;
    game.differences.push({
      ...mismatch,
      game,
      lastRight: this.#lastRightFor(mismatch),
      moves: [...game.moves],
      warrior: copyOf(game.rules.warrior),
      board: structuredClone(game.rules.board),
      wasIgnored: this.#wasIgnored,
      wasScored: this.#wasScored,
    });
  }
}

function copyOf({ x, y }: Position): Position {
  return new Position(x, y);
}
