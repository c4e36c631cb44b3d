import { jsonLine } from "../../terminal/json.ts";
import { hasPassed, type NamedFinding, totalOf, type Verdict } from "../verdict.ts";
import { leftOutNote, messageOf } from "./words.ts";

export function verdictJson(solution: string, verdict: Verdict): string {
  return jsonLine({
    solution,
    ok: hasPassed(verdict),
    runs: verdict.runs,
    checks: verdict.checks.map((check) =>
      findingJson(check, check.name === "runs" ? leftOutNote(verdict) : "")
    ),
    methods: verdict.methods.map((method) => ({
      ...findingJson(method),
      points: method.points,
      maxPoints: method.maxPoints,
    })),
    ...totalOf(verdict),
  });
}

function findingJson(finding: NamedFinding, note = ""): object {
  const { name, status, exhibit } = finding;
  return {
    name,
    status,
    message: [messageOf(finding), ...exhibit, note].filter(Boolean).join("\n"),
  };
}
