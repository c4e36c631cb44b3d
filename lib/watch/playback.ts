import type { Game, Move } from "../game.ts";
import { RECENT_MOVES, type Scene } from "./scene.ts";

/** What `+` and `-` step through, in moves a second: 1, 2, 5, 10, 20, 50 and so on to a million. */
const SPEEDS = [1, ...[1, 10, 100, 1e3, 1e4, 1e5].flatMap((n) => [2 * n, 5 * n, 10 * n])];
const FRAME_MS = 33;
/** About a frame's worth of play, so that the keys are heard during a skip. */
const MOVES_PER_SKIP = 2 ** 20;

/** The pace of a watched game. It knows no terminal, and is told how much time has passed. */
export class Playback implements Scene {
  readonly game: Game;
  speed: number;
  mode: Scene["mode"] = "playing";
  recent: Move[] = [];
  /** The part of a move that the time so far has earned. */
  #earned = 0;

  constructor(game: Game, speed: number) {
    this.game = game;
    this.speed = speed;
  }

  /** How long until there is something new to draw. */
  get restMs(): number {
    if (this.mode !== "playing") return this.mode === "paused" ? Infinity : 0;
    return Math.max(FRAME_MS, (1 - this.#earned) * 1000 / this.speed);
  }

  passTime(ms: number): void {
    if (this.mode === "skipping") this.#play(MOVES_PER_SKIP);
    if (this.mode !== "playing") return;
    // Time in which the process was stopped does not count.
    this.#earned += Math.min(ms, 1000) * this.speed / 1000;
    this.#play(Math.floor(this.#earned));
    this.#earned %= 1;
  }

  /** Pauses, or plays on if paused. */
  pause(): void {
    this.mode = this.mode === "paused" ? "playing" : "paused";
  }

  step(): void {
    this.mode = "paused";
    this.#play(1);
  }

  skip(): void {
    this.mode = "skipping";
  }

  faster(): void {
    this.#setSpeed(SPEEDS.find((speed) => speed > this.speed) ?? this.speed);
  }

  slower(): void {
    this.#setSpeed(SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed);
  }

  #setSpeed(speed: number): void {
    this.speed = speed;
    if (this.mode === "skipping") this.mode = "playing";
  }

  #play(count: number): void {
    const { game } = this;
    // Only the last few moves leave a trail.
    const unseen = Math.max(0, count - RECENT_MOVES);
    game.step(unseen);
    if (unseen > 0) this.recent = [];
    for (let i = unseen; i < count && !game.isOver; i++) {
      game.step();
      this.recent = [game.lastMove(), ...this.recent].slice(0, RECENT_MOVES);
    }
  }
}
