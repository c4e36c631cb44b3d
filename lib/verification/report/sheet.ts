// The marks as CSV, for a spreadsheet.

import { printable } from "../../terminal/text.ts";
import { METHOD_NAMES } from "../methods/six_methods.ts";
import { totalOf, type Verdict } from "../verdict.ts";
import { noteOn } from "./note.ts";

/** Without it, Excel shows the accents wrongly. */
const BYTE_ORDER_MARK = "\ufeff";
/** Where a spreadsheet could take text for a formula. In some countries, Excel splits at `;`. */
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

export function marksSheet(students: { name: string; verdict: Verdict }[]): string {
  const heading = ["Student", ...METHOD_NAMES, "Total", "Failed checks", "Note"];
  const rows = students.map(({ name, verdict }) => [
    name,
    ...verdict.methods.map(({ points }) => points),
    totalOf(verdict).points,
    verdict.checks.filter(({ status }) => status === "fail").map(({ name }) => name).join(" "),
    noteOn(verdict),
  ]);
  return BYTE_ORDER_MARK +
    [heading, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

function cell(value: string | number | null): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printable(value).replace(BEFORE_FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
