import assert from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import { numberFlag } from "../../lib/cli/flags.ts";
import { processTest, run } from "../support/process.ts";

const MISUSES: [string, RegExp][] = [
  ["dance", /unknown command "dance"/],
  ["my.dat", /put play before it/],
  ["\x1b[2J", /unknown command "\\u001b\[2J"/],
  ["--colour", /unknown flag --colour/],
  ["--seed 1 play", /unexpected argument "play"/],
  ["play -x", /unknown flag -x: expected --seed, .*--speed\. See "obstacle-warrior play --help"/],
  ["play a b", /unexpected argument "b"/],
  ["play --json=yes", /--json takes no value/],
  ["play --seed", /--seed needs a value/],
  ["play --output --json", /--output needs a value/],
  ["play --output -", /name of a file/],
  ["play --seed -1", /from 0 to 2\^53 - 1, not "-1"/],
  ["play --seed 9007199254740992", /from 0 to 2\^53 - 1/],
  ["play --seed 1.5", /whole number/],
  ["play --seed 1 --directions d", /only one/],
  ["play - --directions -", /both the directions and the board/],
  ["play --speed 3", /--watch/],
  ["play --watch", /needs a terminal.*--trace/],
  ["play --watch --json", /cannot be used with --json/],
  ["play --watch --trace", /cannot be used with --trace/],
  ["play --watch --speed 0", /from 1 to 1000000/],
  ["verify", /needs a folder/],
  ["verify a -- b", /not both/],
  ["verify a --timeout 0", /above 0/],
  ["check", /at least one/],
  ["simulate --games 2,5", /whole number/],
  ["simulate --games 1.5", /whole number/],
  ["simulate --games 1.55e1", /whole number/],
  ["simulate --games 1e10", /from 1 to/],
  ["help dance", /unknown command "dance"/],
  ["--speed 3", /--watch/],
  ["--watch", /needs a terminal/],
  ["simulate --games 0", /from 1 to 1000000000/],
  ["simulate --games 1000000001", /from 1 to 1000000000/],
  ["simulate --workers 257", /from 1 to 256/],
  ["generate --rows 1", /from 2 to 2000/],
  ["generate --obstacles 64", /from 0 to 63 on a board of 8x8/],
  ["generate --zeros 63", /from 0 to 62/],
  ["generate --obstacles 3 --zeros 4", /from 0 to 3 /],
];

for (const [line, expected] of MISUSES) {
  processTest(`${JSON.stringify(line)} is a usage error`, async (scratch) => {
    const { code, stdout, stderr } = await run(scratch, line.split(" "));
    assert.match(stderr, expected);
    assert.match(stderr, /^obstacle-warrior: .* --help"\.\n$/);
    assert.deepEqual([code, stdout, scratch.names()], [2, "", []]);
  });
}

for (const command of ["", "play", "verify", "check", "generate", "simulate"]) {
  processTest(`"${command} --help" starts with examples and names every flag`, async (scratch) => {
    const { code, stdout } = await run(scratch, `${command} --help`.trim().split(" "));
    assert.ok(stdout.startsWith(`Examples:\n  obstacle-warrior ${command}`));
    const { SYNTAX } = await import(`../../lib/commands/${command || "prompted_game"}.ts`);
    for (const { name } of SYNTAX.flags) assert.ok(stdout.includes(`\n  --${name} `), name);
    assert.ok(stdout.split("\n").every((line) => line.length <= 80));
    assert.equal(code, 0);
  });
}

processTest(
  "--version, deno.json and the changelog's first section have one version",
  async (scratch) => {
    const { code, stdout } = await run(scratch, ["--version"]);
    assert.deepEqual([code, stdout], [0, `obstacle-warrior ${config.version}\n`]);
    const changelog = Deno.readTextFileSync(new URL("../../CHANGELOG.md", import.meta.url));
    assert.equal(/^## (.*)/m.exec(changelog)![1], config.version);
  },
);

processTest("the help gives the limits and defaults that the manual promises", async (scratch) => {
  const promised = {
    play: /--output .*default ResultBoard\.dat\).*--speed .* 1 to 1000000 \(default 5\)/s,
    generate: /(2 to 2000 \(default 8\).*){2}1 square in 5\).*1 in 10, at most 10\)/s,
    verify: /default \{board\}\|\{start\}\).*--timeout .*\(default 10\)/s,
    simulate: /--games .* 1 to 1000000000 \(default 100000\)/,
  };
  for (const [command, expected] of Object.entries(promised)) {
    assert.match((await run(scratch, [command, "--help"])).stdout, expected);
  }
});

processTest("help, help play and -V do as their long forms do", async (scratch) => {
  for (
    const [habit, long] of [["help", "--help"], ["help play", "play --help"], ["-V", "--version"]]
  ) {
    assert.deepEqual(await run(scratch, habit!.split(" ")), await run(scratch, long!.split(" ")));
  }
});

Deno.test("a count may be written as people write large numbers", () => {
  const flag = numberFlag("games", "", { min: 1, max: 1e9, byDefault: 1 });
  assert.deepEqual(["1e6", "1,000,000", "1_000_000", "2.5E6"].map(flag.read), [
    1e6,
    1e6,
    1e6,
    2.5e6,
  ]);
});
