import assert from "node:assert/strict";
import { parseDirections } from "../../lib/formats/parse_directions.ts";

Deno.test("parseDirections() reads a log however it was printed", () => {
  const logs = [
    "0 7 3",
    "0\r\n7\r\n3\r\n",
    "\ufeff0,7,3,",
    "[0, 7, 3]\n",
    "{0,7}\n(3)",
    "\t0 , 7  3",
    "0;7;3",
    `["0", '7', “3”]`,
    "Direction: 0\r\nDIRECTION=7\nstep 5 direction 3, score 2\n",
    "path: Direction: 0Direction : 7\nredirection 1\nDirection:\n4 4\nDirection = 3.\n  # -2 0",
  ];
  for (const log of logs) assert.deepEqual([...parseDirections(log, "d")], [0, 7, 3], log);
  assert.deepEqual([...parseDirections("[]", "d")], []);
});

Deno.test("parseDirections() places anything else", () => {
  const faults: [string, RegExp][] = [
    ["0 1\n\n2 8", /d:3:3: "8" is not a direction/],
    ["0 12", /d:1:3: "12" .*separate the digits/],
    ["Direction: 1\n\nx Direction: 8", /d:3:14: "8" is not a direction/],
    ["direction=-1 direction=12 direction=1.5", /d:1:11: "-1".*and 2 more/],
    ["x ".repeat(30), /d:1:1: .*and 29 more/],
    ["0 -1", /d:1:3: "-1"/],
    ["UP 1.0", /d:1:1: "UP".*and 1 more/],
    ["3 [0, 1", /d:1:3: .*never closed/],
    ["0, 1]", /d:1:5: .*never opened/],
    ["[[0]", /d:1:2: .*inside another/],
  ];
  for (const [log, expected] of faults) assert.throws(() => parseDirections(log, "d"), expected);
});
