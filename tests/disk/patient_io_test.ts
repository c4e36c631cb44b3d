import assert from "node:assert/strict";
import { readSome, writeAll, writeBuffered } from "../../lib/disk/patient_io.ts";
import { MAIN, processTest, run } from "../support/process.ts";

/** Throws on every other call, as a stream that is not ready does. */
function halting<T>(call: (bytes: Uint8Array) => T) {
  let calls = 0;
  return (bytes: Uint8Array) => {
    if (calls++ % 2 === 0) throw new Deno.errors.WouldBlock();
    return call(bytes);
  };
}

Deno.test("readSome() and writeAll() wait for a stream that is not ready", () => {
  assert.equal(readSome({ readSync: halting(() => 3) }, new Uint8Array(9)), 3);
  const written: number[] = [];
  writeAll({ writeSync: halting((bytes) => (written.push(bytes[0]!), 1)) }, Uint8Array.of(1, 2, 3));
  assert.deepEqual(written, [1, 2, 3]);
});

Deno.test("writeBuffered() passes on any other failure", () => {
  const writeSync = () => assert.fail(new Deno.errors.BrokenPipe());
  assert.throws(() => writeBuffered({ writeSync }, Uint8Array.of(1)), Deno.errors.BrokenPipe);
});

processTest("output is whole and single on a pipe that does not block", async (scratch) => {
  // Deno cannot set the flag, and Perl comes with Linux and macOS.
  const unblock = "use Fcntl; fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV";
  for (const [rows, columns] of [["2000", "50"], ["50", "2000"]]) {
    const args = ["generate", "--seed=1", "--rows", rows!, "--columns", columns!];
    const child = new Deno.Command("sh", {
      args: [
        "-c",
        'perl -e "$@" | (sleep 0.5; dd bs=100 count=5000)',
        "sh",
        unblock,
        Deno.execPath(),
        "run",
        MAIN,
        ...args,
      ],
    });
    const printed = new TextDecoder().decode((await child.output()).stdout);
    assert.ok(printed === (await run(scratch, args)).stdout, `${printed.length} bytes came`);
  }
}, ["unix"]);
