import { type Size, sizeOf, ZERO } from "../model/board.ts";
import { grouped, place } from "../terminal/text.ts";
import { FRAME_SQUARE_WIDTH, type Scene, squareDrawer } from "./scene.ts";
import { renderSpans, type Span } from "./spans.ts";

/** The title, the box's two edges, the last event, the status and the keys. */
const LINES_AROUND_BOARD = 6;
const KEYS = "space pause  → step  +/- speed  enter skip  q quit";
const SHORT_KEYS = "space → +/- enter q";

/** The rows or the columns that are on screen. */
interface Range {
  first: number;
  count: number;
}

/** Draws frames, and remembers where it last looked so that the board scrolls only when it must. */
export class FrameDrawer {
  #rows: Range = { first: 0, count: 0 };
  #columns: Range = { first: 0, count: 0 };

  /** The lines of one frame. They fit any window, and always show the warrior. */
  frame(scene: Scene, window: Size, hasColor: boolean): string[] {
    // On some terminals, erasing after a full line takes its last character.
    const width = window.columns - 1;
    if (width < FRAME_SQUARE_WIDTH) return ["@"];
    const hasBox = window.rows >= LINES_AROUND_BOARD + 3 && width >= 4 * FRAME_SQUARE_WIDTH;
    const footer: Span[][] = [status(scene, width), [[
      width < KEYS.length ? SHORT_KEYS : KEYS,
      "faint",
    ]]];
    if (!hasBox) footer.splice(Math.floor(window.rows / 2));
    const height = window.rows - (hasBox ? LINES_AROUND_BOARD : footer.length);
    const across = Math.floor((width - (hasBox ? 3 : 0)) / FRAME_SQUARE_WIDTH);

    const size = sizeOf(scene.game.board);
    this.#rows = follow(this.#rows, scene.game.warrior.x, height, size.rows);
    this.#columns = follow(this.#columns, scene.game.warrior.y, across, size.columns);
    // An empty line between rows makes the squares square, where there is room.
    const grid = this.#grid(scene, 2 * size.rows - 1 <= height);
    const lines = hasBox ? [title(scene), ...this.#boxed(grid, size), lastEvent(scene)] : grid;
    return [...lines, ...footer].map((spans) => renderSpans(spans, width, hasColor));
  }

  #grid(scene: Scene, isSpaced: boolean): Span[][] {
    const draw = squareDrawer(scene);
    const gap: Span[] = [[" ".repeat(this.#columns.count * FRAME_SQUARE_WIDTH)]];
    return indexesOf(this.#rows).flatMap((row) => {
      const line = indexesOf(this.#columns).flatMap((column) => draw(row, column));
      return isSpaced && row > 0 ? [gap, line] : [line];
    });
  }

  /** An edge is solid where the board ends, and dashed where it goes on out of sight. */
  #boxed(grid: Span[][], size: Size): Span[][] {
    const [rows, columns] = [this.#rows, this.#columns];
    const width = columns.count * FRAME_SQUARE_WIDTH + 1;
    const top = "".padEnd(width, rows.first > 0 ? " ─" : "─");
    const bottom = "".padEnd(width, rows.first + rows.count < size.rows ? " ─" : "─");
    const left = columns.first > 0 ? "╎" : "│";
    const right = columns.first + columns.count < size.columns ? " ╎" : " │";
    return [
      [[`╭${top}╮`, "faint"]],
      ...grid.map((line): Span[] => [[left, "faint"], ...line, [right, "faint"]]),
      [[`╰${bottom}╯`, "faint"]],
    ];
  }
}

/** Moves a range as little as keeps `position` a quarter of it from either end. */
function follow(last: Range, position: number, room: number, total: number): Range {
  const count = Math.min(room, total);
  const margin = Math.floor(count / 4);
  const near = Math.min(Math.max(last.first, position + margin + 1 - count), position - margin);
  return { first: Math.min(Math.max(near, 0), total - count), count };
}

function indexesOf({ first, count }: Range): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

/** It explains the symbols, and shows the places of Start and Exit when they are out of sight. */
function title({ game: { warrior, level: { start, exit } } }: Scene): Span[] {
  return [
    ["S", "start"],
    [` Start ${place(start.x, start.y)}  `],
    ["E", "exit"],
    [` Exit ${place(exit.x, exit.y)}  `],
    ["@", "warrior"],
    [` Warrior ${place(warrior.x, warrior.y)}`],
  ];
}

/** The last hit stays up until the next, so that it can be read at any speed. */
function lastEvent({ game: { isOver, lastHit } }: Scene): Span[] {
  if (isOver) return [["The warrior has reached the Exit!", "exit"]];
  if (!lastHit) return [];
  const { move, square, row, column } = lastHit;
  const hit = `Move ${grouped(move)} hit ${square} at ${place(row, column)}`;
  return [square === ZERO ? [`${hit}: back to Start!`, "zero"] : [`${hit}.`, "penalty"]];
}

function status({ game, speed, mode }: Scene, width: number): Span[] {
  const [moves, score, pace] = [grouped(game.moves), grouped(game.score), `${grouped(speed)}/s`];
  const state = mode === "playing" ? "" : `  ${mode}`;
  const full = `Moves ${moves}  Score ${score}  Speed ${pace}${state}`;
  return [[full.length <= width ? full : `${moves}m ${score}pt ${pace}${state}`, "strong"]];
}
