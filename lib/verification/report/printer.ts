// Prints each verdict as it comes: a whole report for one solution, and a row for one of several.

import { outputSize, print } from "../../terminal/output.ts";
import { counted, printable } from "../../terminal/text.ts";
import { hasPassed, type Verdict } from "../verdict.ts";
import { verdictJson } from "./json.ts";
import { type Appearance, summaryRow } from "./table.ts";
import { fullReport, reasonsFor } from "./text.ts";

export interface Manner {
  asJson: boolean;
  /** Whether each student's report is also written to a file. */
  hasFiles: boolean;
}

/** It keeps no verdict, since each holds on to its student's files. */
export class Printer {
  printed = 0;
  passed = 0;
  readonly #isBatch: boolean;
  readonly #nameWidth: number;
  readonly #manner: Manner;
  #reasons = "";

  constructor(names: string[], manner: Manner) {
    this.#isBatch = names.length > 1;
    this.#nameWidth = Math.max(...names.map((name) => printable(name).length));
    this.#manner = manner;
  }

  /** @param runs How many times the solution was started. */
  add(name: string, verdict: Verdict, runs: number): void {
    this.printed++;
    if (hasPassed(verdict)) this.passed++;
    if (this.#manner.asJson) {
      print(verdictJson(name, verdict, runs));
    } else if (this.#isBatch) {
      this.#reasons += reasonsFor(name, verdict, this.#manner.hasFiles, appearance());
      print(summaryRow(name, this.#nameWidth, verdict, appearance()));
    } else {
      print(fullReport(verdict, appearance()));
    }
  }

  /** After the rows of a batch come the reasons, and the count. */
  finish(): void {
    if (!this.#isBatch || this.#manner.asJson || this.printed === 0) return;
    print(`${this.#reasons}\n${this.passed} of ${counted(this.printed, "solution")} passed.\n`);
  }
}

function appearance(): Appearance {
  return { width: outputSize().columns, hasColor: Deno.stdout.isTerminal() && !Deno.noColor };
}
