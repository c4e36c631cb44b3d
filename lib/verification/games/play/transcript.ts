import { LABELLED_DRAW } from "../../../formats/parse_directions.ts";
import { type Board, CLEAR, type Level, sizeOf } from "../../../model/board.ts";
import { plainText } from "../../running/plain_text.ts";
import { boardIn, type Figures, figuresIn, isClosingSentence, type Row, rowIn } from "./reading.ts";

/** What a program said of a game. */
export interface ShownResults extends Figures {
  moves: number;
  score: number;
  /** The lines that show the final board. */
  rows: Row[];
  /** Their squares, if they make a board of the right size. */
  board: Board | undefined;
}

const QUESTION = /\b(path|file|start)\b.{0,80}[:?>]/i;
const MAX_LINE_LENGTH = 2 ** 16;
const OPENING_LENGTH = 2000;
const MAX_ROWS = 64;
const MAX_LOG_LENGTH = 2 ** 20;

/**
 * Follows a program's output as it comes, in limited memory. A program may show its figures and its
 * board at every move, so the last of each count.
 */
export class Transcript {
  /** The lines that hold labelled draws. */
  log = "";
  /** The first of its output. */
  opening = "";
  /** Goes up with each line that is about the game. */
  updates = 0;
  readonly #level: Level;
  #unfinishedLine = "";
  #figures: Figures = {};
  #hasSentence = false;
  /** The rows since the last line of words. */
  #block: Row[] = [];
  #shown: Pick<ShownResults, "rows" | "board"> | undefined;
  #isShownAfterFigures = false;

  constructor(level: Level) {
    this.#level = level;
  }

  add(text: string): void {
    this.opening += text.slice(0, OPENING_LENGTH - this.opening.length);
    const lines = (this.#unfinishedLine + text).split(/[\r\n]/);
    this.#unfinishedLine = lines.pop()!.slice(-MAX_LINE_LENGTH);
    // What follows the results, such as a second game, is not this game's.
    for (const line of lines) if (!this.isComplete) this.#read(plainText(line));
  }

  /** The results, unless a part of them is missing. */
  finish(): ShownResults | undefined {
    this.add("\n");
    const { moves, score } = this.#figures;
    if (moves === undefined || score === undefined || !this.#shown) return undefined;
    return { ...this.#figures, moves, score, ...this.#shown };
  }

  /** The parts of the results that were not found, if any other part was. */
  get missing(): string[] {
    const { moves, score } = this.#figures;
    const parts = { "the moves": moves, "the score": score, "a board": this.#shown };
    const missing = Object.entries(parts).filter(([, part]) => part === undefined);
    return missing.length === 3 ? [] : missing.map(([name]) => name);
  }

  /** Whether the board last shown is that of a game that has reached its Exit. */
  get showsExitCleared(): boolean {
    const { x, y } = this.#level.exit;
    return this.#shown?.board?.[x]?.[y] === CLEAR;
  }

  /** Whether it has shown its results, and not only a greeting or a running score. */
  get hasResults(): boolean {
    return this.#hasSentence && this.#isShownAfterFigures ||
      this.#figures.score !== undefined && this.showsExitCleared;
  }

  /** Whether nothing that follows could matter. */
  get isComplete(): boolean {
    return this.#hasSentence && this.#isShownAfterFigures && this.showsExitCleared;
  }

  #read(line: string): void {
    const hasWords = /\p{L}{2}/u.test(line);
    if (hasWords) {
      if (this.log.length < MAX_LOG_LENGTH && LABELLED_DRAW.test(line)) this.log += `${line}\n`;
      this.#readFigures(line);
    }
    const size = sizeOf(this.#level.board);
    const row = rowIn(line, size);
    if (row?.followsWords ?? hasWords) this.#block = [];
    if (!row) return;

    this.updates++;
    this.#block = [...this.#block.slice(-MAX_ROWS), row];
    const shown = boardIn(this.#block, size);
    // A decoration under the final board does not take its place.
    if (!shown.board && this.#shown?.board && this.#isShownAfterFigures) return;
    this.#shown = shown;
    this.#isShownAfterFigures = this.#figures.score !== undefined;
  }

  #readFigures(line: string): void {
    const figures = figuresIn(line);
    const isSentence = isClosingSentence(line);
    const before = this.#figures;
    // What came before a question, with no board, was a greeting.
    if (QUESTION.test(line) && !this.#isShownAfterFigures) this.#hasSentence = false;
    // After the exercise's own words, a line such as "High score: 9" is not the score.
    const isExtra = this.#hasSentence && !isSentence && this.#isShownAfterFigures;
    this.#figures = isExtra ? { ...figures, ...before } : { ...before, ...figures };
    this.#hasSentence ||= isSentence && this.#figures.moves !== undefined;
    if (isExtra || figures.score === undefined) return;
    this.updates++;
    this.#isShownAfterFigures = false;
  }
}
