// Java's own style teaches `generateDirection`, so such a method is judged, and loses a little.

import type { Loss, MethodFinding } from "../verdict.ts";
import type { MethodRun } from "./calls.ts";

const OTHER_CAPITALS: Loss = { name: "the name's capital letters", points: 2 };

export function withLossForCapitals(finding: MethodFinding, run: MethodRun): MethodFinding {
  const { name, points, status } = finding;
  const spelling = run.kind === "called" && run.spelling;
  if (!spelling || spelling === name || !points) return finding;
  const loss = { ...OTHER_CAPITALS, points: Math.min(points, OTHER_CAPITALS.points) };
  const note = `other capital letters in the name, for ${OTHER_CAPITALS.points} points.`;
  const lessened = {
    ...finding,
    points: points - loss.points,
    lost: [...finding.lost, loss],
    forMarker: finding.forMarker ?? note,
  };
  if (status === "fail") {
    return {
      ...lessened,
      cause: `${finding.cause} Also, name it ${name}, not ${spelling}.`.trim(),
    };
  }
  return {
    ...lessened,
    status: "fail",
    isOnlyMisnamed: true,
    seen: `Every call was right, but it is named ${spelling}.`,
    cause: `Name it ${name}, as the exercise does: a unit test needs the same capital letters.`,
    origin: OTHER_CAPITALS.name,
  };
}
