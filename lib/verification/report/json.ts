import { jsonLine } from "../../terminal/json.ts";
import { hasPassed, type NamedFinding, type Verdict } from "../verdict.ts";
import { messageOf } from "./words.ts";

export function verdictJson(solution: string, verdict: Verdict): string {
  const { runs, checks } = verdict;
  return jsonLine({ solution, ok: hasPassed(verdict), runs, checks: checks.map(findingJson) });
}

function findingJson(finding: NamedFinding): object {
  const { name, status, exhibit } = finding;
  return { name, status, message: [messageOf(finding), ...exhibit].join("\n") };
}
