import { Running } from "./process.ts";
import type { Scratch } from "./scratch.ts";

export function startVerify(scratch: Scratch, args: string[], options = {}) {
  return new Running(scratch, ["verify", ...args], { denoFlags: ["--allow-run"], ...options });
}

export function verify(scratch: Scratch, args: string[], env = {}) {
  return startVerify(scratch, args, { env }).ended();
}

export function failed(findings: { name: string; status: string }[]) {
  return findings.filter(({ status }) => status === "fail").map(({ name }) => name);
}
