import assert from "node:assert/strict";
import { Random } from "../../../lib/model/random.ts";
import { CannotRun } from "../../../lib/verification/finding.ts";
import { openZip } from "../../../lib/verification/submissions/zip.ts";
import { zipOf, type ZipStyle } from "../../support/zip.ts";

const FILES = { "src/Main.java": "class Main { }\n".repeat(9), "src/": "", "José.txt": "é" };
const STYLES: ZipStyle[] = [{}, { isStored: true }, { hasZip64: true }, { hasLateSizes: true }];

function filesIn(zip: Uint8Array) {
  const entries = openZip({
    path: "a.zip",
    size: () => zip.length,
    read: () => zip,
    inPlace: () => undefined,
  });
  return Object.fromEntries(entries.map((one) => [one.path, new TextDecoder().decode(one.read())]));
}

Deno.test("openZip() reads stored and deflated files, Zip64, and sizes after the data", () => {
  for (const style of STYLES) assert.deepEqual(filesIn(zipOf(FILES, style)), FILES);
});

Deno.test("openZip() reads Windows' names", () => {
  const files = { "src\\Jos\x82.java": "a" };
  assert.deepEqual(filesIn(zipOf(files, { hasOldNames: true })), { "src/José.java": "a" });
});

Deno.test("openZip() names a password, a wrong size and a zip that was cut short", () => {
  assert.throws(() => filesIn(zipOf(FILES, { hasPassword: true })), /has a password/);
  assert.throws(() => filesIn(zipOf({ a: "x".repeat(99_999) }, { claimedSize: 9 })), /damaged/);
  assert.throws(() => filesIn(new Uint8Array(99)), /not a zip/);
  const download = zipOf({ "first.zip": zipOf(FILES), "second.zip": "" }, { isStored: true });
  assert.throws(() => filesIn(download.subarray(0, 50 + zipOf(FILES).length)), /damaged/);
});

Deno.test("openZip() names a way of compressing that it cannot read", () => {
  assert.throws(() => filesIn(zipOf(FILES, { claimedMethod: 14 })), /compressed in an unusual way/);
});

Deno.test("openZip() refuses a list of files that is past its limit, without reading it", () => {
  const listLength = 17 * 2 ** 20;
  const zip = new Uint8Array(listLength + 22);
  zip.set(zipOf({}), listLength);
  new DataView(zip.buffer).setUint32(listLength + 12, listLength, true);
  assert.throws(() => filesIn(zip), /list of files over the limit of 16 MiB/);
});

Deno.test("a zip with changed or missing bytes is refused, or gives only the true texts", () => {
  const random = new Random(1);
  const zips = STYLES.map((style) => zipOf(FILES, style));
  let refused = 0;
  for (let i = 0; i < 4000; i++) {
    let zip = zips[i % zips.length]!.slice();
    for (let n = random.below(3); n >= 0; n--) {
      zip[random.below(zip.length)] = [0, 255, random.below(256)][random.below(3)]!;
    }
    if (random.below(10) === 0) zip = zip.slice(0, random.below(zip.length));
    try {
      for (const text of Object.values(filesIn(zip))) {
        assert.ok(Object.values(FILES).includes(text));
      }
    } catch (error) {
      assert.ok(
        error instanceof CannotRun && /opened: it (is|has)/.test(error.message),
        `zip ${i}: ${error}`,
      );
      refused++;
    }
  }
  assert.ok(refused > 1000 && refused < 4000, `${refused}`);
});
