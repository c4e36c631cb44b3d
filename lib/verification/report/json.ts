import { jsonLine } from "../../terminal/json.ts";
import { hasPassed, type NamedFinding, totalOf, type Verdict } from "../verdict.ts";
import { lossesOf, messageOf, remarksOn } from "./words.ts";

/** @param runs How many times the solution was started. */
export function verdictJson(solution: string, verdict: Verdict, runs: number): string {
  return jsonLine({
    solution,
    ok: hasPassed(verdict),
    runs,
    checks: verdict.checks.map((check) =>
      findingJson(check, check.name === "runs" ? remarksOn(verdict) : "")
    ),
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
    message: [messageOf(finding), ...exhibits.flat(), note].filter(Boolean).join("\n"),
  };
}
