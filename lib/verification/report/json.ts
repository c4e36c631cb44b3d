import { jsonLine } from "../../terminal/json.ts";
import { VERSION } from "../../terminal/output.ts";
import { linesOf } from "../finding.ts";
import {
  hasPassed,
  labelOfTests,
  type NamedFinding,
  type TestsFinding,
  totalOf,
  type Verdict,
} from "../verdict.ts";
import { refusedIn } from "./refusals.ts";
import { byChanceIn, gapText, testsNotRunIn } from "./test_words.ts";
import { lossesOf, messageOf, refusalsIn, remarksOn } from "./words.ts";

const STATUS_OF = { pass: "pass", FAIL: "fail", open: "skipped" };

/** @param runs How many times the solution was started. */
export function verdictJson(solution: string, verdict: Verdict, runs: number): string {
  const told = [...verdict.methods, ...verdict.checks].flatMap(({ refusal }) => refusal ?? []);
  const sentences = [
    refusedIn(refusalsIn(verdict), told),
    remarksOn(verdict),
    testsNotRunIn(verdict),
  ];
  const remarks = sentences.filter(Boolean).join(" ");
  return jsonLine({
    solution,
    ok: hasPassed(verdict),
    runs,
    checks: verdict.checks.map((check) => findingJson(check, check.name === "runs" ? remarks : "")),
    methods: verdict.methods.map((method) => ({
      ...findingJson(method, lossesOf(method)),
      points: method.points,
      maxPoints: method.maxPoints,
    })),
    ...totalOf(verdict),
    tests: verdict.tests ? testsJson(verdict.tests) : null,
    version: VERSION,
  });
}

function testsJson(tests: TestsFinding): object {
  const { seen, advice, exhibits = [] } = tests;
  const words = [seen, advice, byChanceIn(tests)].filter(Boolean).join(" ");
  return {
    status: STATUS_OF[labelOfTests(tests)],
    message: [words, ...exhibits.flatMap(linesOf)].join("\n"),
    points: tests.points,
    maxPoints: tests.maxPoints,
    methods: tests.methods.map((method) => ({
      name: method.name,
      tested: !method.gap,
      message: gapText(method),
    })),
  };
}

function findingJson(finding: NamedFinding, note = ""): object {
  const { name, status, exhibits } = finding;
  return {
    name,
    status,
    message: [messageOf(finding), ...exhibits.flatMap(linesOf), note].filter(Boolean).join("\n"),
  };
}
