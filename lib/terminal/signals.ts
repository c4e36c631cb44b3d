import { STATUS } from "./failure.ts";

/** The signals that ask a process to end, and their numbers. */
const ENDING_SIGNALS = [["SIGHUP", 1], ["SIGINT", 2], ["SIGQUIT", 3], ["SIGTERM", 15]] as const;

/**
 * On a signal such as Ctrl-C, calls `handle` with that signal's exit status, and does not end the
 * process. Returns a function that stops listening.
 */
export function onEndingSignal(handle: (status: number) => void): () => void {
  const undos = ENDING_SIGNALS.map(([signal, number]) =>
    onSignal(signal, () => handle(128 + number))
  );
  return () => undos.forEach((undo) => undo());
}

/** Does nothing for a signal that Windows lacks. Returns a function that stops listening. */
export function onSignal(signal: Deno.Signal, listener: () => void): () => void {
  if (Deno.build.os === "windows" && signal !== "SIGINT" && signal !== "SIGHUP") return () => {};
  try {
    Deno.addSignalListener(signal, listener);
  } catch {
    // An older Deno has no SIGHUP on Windows.
    return () => {};
  }
  return () => Deno.removeSignalListener(signal, listener);
}

/**
 * Is aborted by Ctrl-C or SIGTERM, with the exit status as its reason. It never stops
 * listening: `deno task` and npx pass Ctrl-C on, and the second must not cut the ending short.
 *
 * @param onHangUp Also when the terminal is closed, except under `nohup`. It needs `--allow-run`.
 */
export function interruption({ onHangUp = false } = {}): AbortSignal {
  const controller = new AbortController();
  if (onHangUp) {
    underNohup = ignoresHangUp();
    onSignal("SIGHUP", () => underNohup || controller.abort(STATUS.hungUp));
  }
  onSignal("SIGINT", () => controller.abort(STATUS.interrupted));
  onSignal("SIGTERM", () => controller.abort(STATUS.terminated));
  return controller.signal;
}

let underNohup = false;

export function isUnderNohup(): boolean {
  return underNohup;
}

/**
 * Deno cannot tell whether SIGHUP is ignored, but a shell that it starts inherits that. Ask early:
 * soon after its start, Deno begins to listen for SIGHUP itself, which undoes `nohup`.
 */
function ignoresHangUp(): boolean {
  try {
    return new Deno.Command("/bin/sh", { args: ["-c", "kill -HUP $$"] }).outputSync().success;
  } catch {
    // Windows has no such shell, and no `nohup`.
    return false;
  }
}
