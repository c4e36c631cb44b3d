import { STATUS } from "./failure.ts";

/** The signals that ask a process to end, each with the exit status that it gives. */
const ENDING_SIGNALS: [Deno.Signal, number][] = [
  ["SIGHUP", STATUS.hungUp],
  ["SIGINT", STATUS.interrupted],
  // Ctrl-Break is to Windows what Ctrl-\ is to the others.
  [Deno.build.os === "windows" ? "SIGBREAK" : "SIGQUIT", STATUS.quit],
  ["SIGTERM", STATUS.terminated],
];
const ON_WINDOWS = ["SIGHUP", "SIGINT", "SIGBREAK", "SIGTERM", "SIGWINCH"];

/**
 * On a signal such as Ctrl-C, calls `handle` with that signal's exit status, and does not end the
 * process. Returns a function that stops listening.
 */
export function onEndingSignal(handle: (status: number) => void): () => void {
  const undos = ENDING_SIGNALS.map(([signal, status]) => onSignal(signal, () => handle(status)));
  return () => undos.forEach((undo) => undo());
}

/** Does nothing for a signal that Windows lacks. Returns a function that stops listening. */
export function onSignal(signal: Deno.Signal, listener: () => void): () => void {
  if (Deno.build.os === "windows" && !ON_WINDOWS.includes(signal)) return () => {};
  Deno.addSignalListener(signal, listener);
  return () => Deno.removeSignalListener(signal, listener);
}

/**
 * Is aborted by Ctrl-C, Ctrl-\ or SIGTERM, with the exit status as its reason. It never stops
 * listening: `deno task` and npx pass Ctrl-C on, and the second must not cut the ending short.
 *
 * @param onHangUp Also when the terminal is closed, except under `nohup`. It needs `--allow-run`.
 */
export function interruption({ onHangUp = false } = {}): AbortSignal {
  const controller = new AbortController();
  if (onHangUp) underNohup = ignoresHangUp();
  for (const [signal, status] of ENDING_SIGNALS) {
    if (signal !== "SIGHUP") onSignal(signal, () => controller.abort(status));
    else if (onHangUp) onSignal(signal, () => underNohup || controller.abort(status));
  }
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
