import { jsonLine } from "../../terminal/json.ts";
import { linesOf } from "../finding.ts";
import { hasPassed, type NamedFinding, totalOf, type Verdict } from "../verdict.ts";
import { refusedIn } from "./refusals.ts";
import { lossesOf, messageOf, remarksOn } from "./words.ts";

/** @param runs How many times the solution was started. */
export function verdictJson(solution: string, verdict: Verdict, runs: number): string {
  const told = [...verdict.methods, ...verdict.checks].flatMap(({ refusal }) => refusal ?? []);
  const remarks = `${refusedIn(verdict.refusals, told)} ${remarksOn(verdict)}`.trim();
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
  });
}

function findingJson(finding: NamedFinding, note = ""): object {
  const { name, status, exhibits } = finding;
  return {
    name,
    status,
    message: [messageOf(finding), ...exhibits.flatMap(linesOf), note].filter(Boolean).join("\n"),
  };
}
