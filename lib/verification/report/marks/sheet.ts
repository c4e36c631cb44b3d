// The marks as CSV, for a spreadsheet.

import { printable } from "../../../terminal/text.ts";
import { METHOD_NAMES } from "../../method_names.ts";
import type { Student } from "../../submissions/entry.ts";
import { totalOf, type Verdict } from "../../verdict.ts";
import { noteOn } from "../note.ts";

/** Without it, Excel shows the accents wrongly. */
const BYTE_ORDER_MARK = "\ufeff";
/** Where a spreadsheet could take text for a formula. In some countries, Excel splits at `;`. */
const BEFORE_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A new column goes at the end, so that what reads the sheet keeps working. */
const COLUMNS = [
  "Student",
  ...METHOD_NAMES,
  "Total",
  "Failed checks",
  "Note",
  "ID",
  "Late",
  "Submitted",
  "Tests",
];

export const SHEET_HEADING: string = BYTE_ORDER_MARK + line(COLUMNS);

export function sheetRow(student: Student, verdict: Verdict): string {
  const { name, id = "", isLate, submitted = "" } = student;
  return line([
    name,
    ...verdict.methods.map(({ points }) => points),
    totalOf(verdict).points,
    verdict.checks.filter(({ status }) => status === "fail").map(({ name }) => name).join(" "),
    noteOn(verdict),
    id,
    isLate ? "yes" : "",
    submitted,
    verdict.tests?.points ?? null,
  ]);
}

function line(values: (string | number | null)[]): string {
  return `${values.map(cell).join(",")}\r\n`;
}

function cell(value: string | number | null): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printable(value).replace(BEFORE_FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
