import { CALCULATE_SCORE } from "./calculate_score.ts";
import { DISPLAY_RESULTS } from "./display_results.ts";
import { GENERATE_DIRECTION } from "./generate_direction.ts";
import { MOVE_WARRIOR } from "./move_warrior.ts";
import { READ_BOARD } from "./read_board.ts";
import { WRITE_BOARD } from "./write_board.ts";
import type { MethodSpec } from "./spec.ts";

export const SIX_METHODS: MethodSpec[] = [
  READ_BOARD,
  WRITE_BOARD,
  GENERATE_DIRECTION,
  MOVE_WARRIOR,
  CALCULATE_SCORE,
  DISPLAY_RESULTS,
];
