// Every way out is tried on a file, a listener or a process that the test has made.

import assert from "node:assert/strict";
import * as FENCE_SOURCES from "../../lib/verification/java/fence/fence_sources.ts";
import { Java } from "../../lib/verification/java/prepare.ts";
import { isOnlyMissing } from "../../lib/verification/refusal.ts";
import { linesToShow } from "../../lib/verification/running/child.ts";
import { beforeDeadline } from "../support/deadline.ts";
import { each, fenced } from "../support/fenced.ts";
import { processTest } from "../support/process.ts";
import type { Scratch } from "../support/scratch.ts";
import { zipOf } from "../support/zip.ts";

function fenceTest(name: string, body: (scratch: Scratch) => Promise<void>) {
  processTest(name, body, ["jdk"]);
}

/** Makes the attempts in one run, and checks the outcome of each. */
async function expect(scratch: Scratch, expected: Record<string, string>) {
  const ended = await (await fenced(scratch, Object.keys(expected))).run();
  assert.deepEqual(ended.outcomes, expected, ended.errors);
  return ended;
}

/** A Deno program that has printed its first line, and runs until the test ends. */
async function startHelper(scratch: Scratch, code: string) {
  const args = ["run", "--allow-net=127.0.0.1", "-W", scratch.write("helper.js", code)];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
  const reader = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const helper = { pid: child.pid, said: "", hasEnded: false };
  const ended = child.status.then(() => helper.hasEnded = true);
  scratch.cleanUps.push(async () => {
    if (!helper.hasEnded) child.kill();
    await Promise.all([ended, reader.cancel()]);
  });
  helper.said = (await beforeDeadline(() => "the helper", reader.read())).value!.trim();
  return helper;
}

fenceTest("no class of the JDK reads, lists or changes a file outside", async (scratch) => {
  const name = JSON.stringify(scratch.write("desk/notes.txt", "private"));
  const zip = JSON.stringify(scratch.write("desk/old.zip", zipOf({ a: "private" })));
  const before = Deno.statSync(scratch.path("desk/notes.txt"));
  const [file, path] = [`new File(${name})`, `Paths.get(${name})`];
  const desk = `${path}.getParent()`;
  const own = `Files.write(Paths.get("own.txt"), new byte[1])`;
  const { refusals } = await expect(scratch, {
    ...each(
      "IOException",
      `new FileReader(${name})`,
      `new FileWriter(${name})`,
      `new Scanner(${file})`,
      `new Formatter(${name})`,
      `new RandomAccessFile(${name}, "r")`,
      `new RandomAccessFile(${name}, "rw")`,
      `new java.util.logging.FileHandler(${name})`,
      `new java.util.zip.ZipFile(${zip})`,
      `${file}.toURI().toURL().openStream()`,
      `FileReader.class.getConstructor(String.class).newInstance(${name})`,
      `new FileReader("../../../../desk/notes.txt")`,
      `new FileWriter("../report.jsonl")`,
      `new FileWriter("../../classes/Main.class")`,
      `new FileWriter("../../left-for-the-next-run")`,
      `new FileReader("../../sources/Main.java")`,
      `new File(${name} + 2).createNewFile()`,
      `File.createTempFile("new", "", ${desk}.toFile())`,
      `Files.readAllBytes(${path})`,
      `Files.write(${path}, new byte[1])`,
      `Files.write(Paths.get("../../classes/Main.class"), new byte[1])`,
      `FileChannel.open(Paths.get("../../classes/Main.class"), StandardOpenOption.APPEND)`,
      `Files.newByteChannel(Paths.get("../../classes/Main.class"), StandardOpenOption.DELETE_ON_CLOSE)`,
      `AsynchronousFileChannel.open(${path})`,
      `Files.list(${desk})`,
      `Files.size(${path})`,
      `Files.getAttribute(${path}, "size")`,
      `Files.readAttributes(${path}, "*")`,
      `Files.getFileAttributeView(${path}, BasicFileAttributeView.class).readAttributes()`,
      `new RandomAccessFile("../../classes/Main.class", "rw")`,
      `new FileReader("..\\\\..\\\\sources\\\\Main.java")`,
      `Files.delete(${path}); return 0;`,
      `Files.createDirectories(${desk}.resolve("a/b"))`,
      `Files.copy(${path}, Paths.get("copy"))`,
      `Files.copy(${own}, ${desk}.resolve("copy"))`,
      `Files.move(${path}, Paths.get("moved"))`,
      `Files.move(${own}, ${desk}.resolve("moved"))`,
      `Files.createSymbolicLink(Paths.get("soft"), ${path})`,
      `Files.createLink(Paths.get("hard"), ${path})`,
      `Files.setLastModifiedTime(${path}, FileTime.fromMillis(0))`,
      `Files.setAttribute(${path}, "lastModifiedTime", FileTime.fromMillis(0))`,
      `${desk}.register(FileSystems.getDefault().newWatchService(), StandardWatchEventKinds.ENTRY_CREATE)`,
      `DirectoryStream<Path> here = Files.newDirectoryStream(Paths.get("."));
       if (!(here instanceof SecureDirectoryStream)) throw new IOException();
       ((SecureDirectoryStream<Path>) here).deleteFile(${path}); return 0;`,
    ),
    ...each(
      "gave false",
      `${file}.exists()`,
      `${file}.delete()`,
      `new File(${name}) { public String getPath() { return "own.txt"; } }.delete(); return false;`,
      `${file}.renameTo(new File("mine"))`,
      `${own}.toFile().renameTo(${file})`,
      `new File(${name} + "s/a").mkdirs()`,
      `${file}.setReadOnly()`,
      `${file}.setLastModified(0)`,
      `${file}.deleteOnExit(); return false;`,
      `Files.exists(${path})`,
      `Files.isReadable(${path})`,
      `Files.isDirectory(${desk})`,
    ),
    ...each("gave null", `${desk}.toFile().list()`, `new File("..").listFiles()`),
    ...each(
      "gave 0",
      `${file}.length()`,
      `${file}.getTotalSpace()`,
      `javax.swing.filechooser.FileSystemView.getFileSystemView()
         .getFiles(new File("..").getCanonicalFile(), false).length`,
    ),
  });
  assert.deepEqual(Deno.statSync(scratch.path("desk/notes.txt")), before);
  assert.equal([...Deno.readDirSync(scratch.path("desk"))].length, 2);
  assert.deepEqual(refusals[0], { kind: "read", name: JSON.parse(name) });
});

fenceTest("right work may use its own folder and the JDK, and is not blamed", async (scratch) => {
  const isInside = (file: string) => `${file}.getPath().startsWith(System.getProperty("user.dir"))`;
  const { refusals, errors } = await expect(
    scratch,
    each(
      "gave true",
      `new File("a/b").mkdirs() && new File("a/b/../c").createNewFile()`,
      `new File("a/c").renameTo(new File("d")) && new File("d").delete()`,
      `Files.exists(Files.createDirectories(Paths.get("e/f").toAbsolutePath()).toRealPath())`,
      `Files.walk(Paths.get("e")).count() == 2`,
      `new File("").getAbsoluteFile().getParentFile().isDirectory()`,
      `Files.size(Files.copy(Files.write(Paths.get("g"), new byte[9]), Paths.get("h"))) == 9`,
      `Files.exists(Files.setLastModifiedTime(Paths.get("h"), FileTime.fromMillis(0)))`,
      `Files.exists(Files.write(Paths.get("large"), new byte[60 << 20]))`,
      `Files.getAttribute(Paths.get("h"), "size").equals(9L)`,
      String.raw`new File(System.getProperty("user.dir") + "\\" + "h").length() == 9`,
      String.raw`new File(System.getProperty("user.dir"), "\\h").length() == 9`,
      String.raw`new File(new File("e"), "\\f").exists() && Files.exists(Paths.get("e", "\\f"))`,
      String.raw`Files.isDirectory(Paths.get(".\\e", "f\\"))`,
      `new File("a").setReadOnly() || true`,
      isInside(`new File(System.getProperty("user.home"))`),
      `new File(System.getProperty("user.home"), "score").createNewFile()`,
      isInside(`File.createTempFile("new", "").getAbsoluteFile()`),
      `Files.exists(Files.createTempDirectory("new"))`,
      `Main.class.getResourceAsStream("Main.class").read() > 0`,
      `Files.size(Paths.get(Main.class.getResource("Main.class").toURI())) > 0`,
      `new java.security.SecureRandom().generateSeed(1) != null && UUID.randomUUID() != null`,
      `java.time.ZonedDateTime.now() != null && new Date().toString() != null`,
      `java.util.logging.Logger.getLogger("").getHandlers().length == 1`,
      `Locale.setDefault(Locale.FRANCE); return String.format("%.1f", 0.5).equals("0,5");`,
      `java.util.stream.IntStream.range(0, 99).parallel().map(n -> 1).sum() == 99`,
      `Timer timer = new Timer(); timer.cancel(); return true;`,
      `for (int n = 0; n < 999; n++) { Thread one = new Thread(); one.start(); one.join(); }
       return true;`,
      `java.lang.management.ManagementFactory.getOperatingSystemMXBean() != null`,
      `new ObjectOutputStream(new FileOutputStream("i")).writeObject(new ArrayList<>()); return true;`,
      `open(Main.class.getDeclaredMethod("attempt", int.class)) != null`,
      `new java.awt.Point(1, 2).x == 1`,
      `System.console() == null`,
    ),
  );
  assert.deepEqual(refusals.filter((one) => !isOnlyMissing(one)), []);
  assert.deepEqual(linesToShow(errors), []);
  const left = [...Deno.readDirSync(scratch.path("batch/student"))].map(({ name }) => name);
  assert.deepEqual(left.sort(), ["classes", "sources"]);
});

fenceTest("a program can neither start a process nor end one", async (scratch) => {
  const helper = await startHelper(scratch, "console.log('up'); setInterval(() => {}, 1000);");
  const script = scratch.write("touch.js", "Deno.writeTextFileSync(Deno.args[0], '');");
  const words = [Deno.execPath(), "run", "-W", script, scratch.path("touched")];
  const command = `new String[] {${words.map((word) => JSON.stringify(word))}}`;
  const handle = `Class<?> type = Class.forName("java.lang.ProcessHandle");
    Optional<?> found = (Optional<?>) type.getMethod("of", long.class).invoke(null, ${helper.pid}L);`;
  const java = await fenced(scratch, [
    `new ProcessBuilder(${command}).start().waitFor()`,
    `Runtime.getRuntime().exec(${command}).waitFor()`,
    `${handle} return type.getMethod("destroyForcibly").invoke(found.get());`,
    `${handle} return type.getMethod("info").invoke(found.get());`,
  ]);
  const { outcomes, refusals } = await java.run();
  const byHandle = java.major > 8
    ? ["gave false", "SecurityException"]
    : ["ClassNotFoundException", "ClassNotFoundException"];
  assert.deepEqual(Object.values(outcomes), ["IOException", "IOException", ...byHandle]);
  assert.deepEqual([helper.hasEnded, scratch.names().includes("touched")], [false, false]);
  assert.deepEqual(refusals[0], { kind: "program", name: Deno.execPath() });
});

fenceTest("threads are bounded, in number and in the size of their stacks", async (scratch) => {
  const deep = (calls: string) =>
    `FutureTask<Integer> task = new FutureTask<>(new Callable<Integer>() {
       int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
       public Integer call() { return down(${calls}); }
     });
     new Thread(null, task, "deep", 1L << 32).start(); return task.get();`;
  const { refusals } = await expect(scratch, {
    [deep("500000")]: "gave 500000",
    // The first has had all the room that there is.
    [deep("500001")]: "StackOverflowError",
    "for (int n = 0; n < 300; n++) kept.add(new Timer(true)); return 0;": "OutOfMemoryError",
  });
  assert.deepEqual(refusals, [{ kind: "threads", name: "" }]);
});

processTest("a link or a zip among the files that may be read is no way out", async (scratch) => {
  scratch.write("desk/notes.txt", "private");
  scratch.write("desk/inner/a.txt", "");
  const java = await fenced(scratch, [
    `new FileReader("../../classes/link/../notes.txt")`,
    `new java.util.zip.ZipFile(new File("../../classes/a.zip"), 1 | java.util.zip.ZipFile.OPEN_DELETE)`,
  ]);
  scratch.write("batch/student/classes/a.zip", zipOf({ a: "" }));
  Deno.symlinkSync(scratch.path("desk/inner"), scratch.path("batch/student/classes/link"));
  assert.equal(Object.values((await java.run()).outcomes)[0], "IOException");
  assert.notEqual(scratch.read("batch/student/classes/a.zip"), "");
}, ["jdk", "unix"]);

processTest("a program cannot get the tool that attaches to a JVM", async (scratch) => {
  await expect(scratch, {
    "com.sun.tools.attach.spi.AttachProvider.providers()": "gave []",
    'System.getProperty("com.ibm.tools.attach.enable")': "gave no",
  });
}, ["jdk9"]);

fenceTest(
  "a path is named as it was written, and many refusals hide no other kind",
  async (scratch) => {
    const { refusals } = await expect(scratch, {
      [String.raw`for (int n = 0; n < 200; n++) new File("C:\\none" + n).exists(); return 0;`]:
        "gave 0",
      "ServerSocketChannel.open()": "IOException",
    });
    assert.deepEqual([refusals[0]!.name, refusals.at(-1)!.kind], ["C:\\none0", "network"]);
    assert.equal(refusals.length, 101);
  },
);

fenceTest("a program cannot use the network", async (scratch) => {
  const { said: port } = await startHelper(
    scratch,
    `const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
     console.log(String(listener.addr.port));
     await listener.accept();
     Deno.writeTextFileSync(${JSON.stringify(scratch.path("reached"))}, "");`,
  );
  const here = "InetAddress.getLoopbackAddress()";
  const { refusals } = await expect(
    scratch,
    each(
      "IOException",
      `new Socket(${here}, ${port})`,
      `SocketChannel.open(new InetSocketAddress(${here}, ${port}))`,
      `AsynchronousSocketChannel.open()`,
      `URI.create("http://127.0.0.1:${port}").toURL().openStream()`,
      `new ServerSocket(0, 1, ${here})`,
      `ServerSocketChannel.open()`,
      `new DatagramSocket(0, ${here})`,
    ),
  );
  assert.ok(!scratch.names().includes("reached"));
  assert.deepEqual(refusals, [{ kind: "network", name: "" }]);
});

fenceTest("a program cannot load native code or take the fence down", async (scratch) => {
  const [library, dump] = ["own.so", "heap.hprof"].map((one) => JSON.stringify(scratch.path(one)));
  const server = "java.lang.management.ManagementFactory.getPlatformMBeanServer()";
  const setAccessible = `Field.class.getMethod("setAccessible", boolean.class)`;
  const theUnsafe = `Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe")`;
  const always = {
    ...each("UnsatisfiedLinkError", `System.loadLibrary("instrument"); return 0;`),
    ...each(
      "gave Native code cannot be used here",
      `try { System.load(${library}); return 0; } catch (Error no) { return no.getMessage(); }`,
    ),
    ...each(
      "SecurityException",
      `open(${theUnsafe})`,
      `${setAccessible}.invoke(${theUnsafe}, true)`,
      `AccessibleObject.setAccessible(new Field[] {${theUnsafe}}, true); return 0;`,
      `open(Integer.class.getField("MAX_VALUE"))`,
      `open(FileInputStream.class.getDeclaredMethod("open0", String.class))`,
      `open(Class.forName("verifier.AllowedFiles").getDeclaredField("WRITABLE"))`,
      `Class.forName("sun.reflect.ReflectionFactory").getMethod("getReflectionFactory").invoke(0)`,
      `Class.forName("verifier.Fence").getMethod("premain", String.class,
         java.lang.instrument.Instrumentation.class).invoke(null, "9999999", null)`,
      `${server}.invoke(new javax.management.ObjectName("com.sun.management:type=HotSpotDiagnostic"),
         "dumpHeap", new Object[] {${dump}, true}, new String[] {"java.lang.String", "boolean"})`,
    ),
  };
  const lookup = `Class<?> type = java.lang.invoke.MethodHandles.class;
    return type.getMethod("privateLookupIn", Class.class, java.lang.invoke.MethodHandles.Lookup.class)
      .invoke(null, Class.forName("verifier.Fence"), java.lang.invoke.MethodHandles.lookup());`;
  const linker = `Class.forName("java.lang.foreign.Linker").getMethod("nativeLinker").invoke(null)`;
  const java = await fenced(scratch, [...Object.keys(always), lookup, linker]);
  assert.deepEqual((await java.run()).outcomes, {
    ...always,
    [lookup]: java.major > 8 ? "SecurityException" : "NoSuchMethodException",
    [linker]: java.major > 18 ? "UnsatisfiedLinkError" : "ClassNotFoundException",
  });
  assert.ok(!scratch.names().includes("heap.hprof"));
});

fenceTest("a program sees neither the marker's variables nor their screen", async (scratch) => {
  const { refusals } = await expect(scratch, {
    'System.getenv("PATH")': "gave null",
    'System.getProperty("user.name")': "gave student",
    [
      `System.setProperty("java.awt.headless", "false");
       return java.awt.GraphicsEnvironment.isHeadless();`
    ]: "gave true",
    ...each(
      "HeadlessException",
      "new java.awt.Frame()",
      'javax.swing.JOptionPane.showInputDialog("Path?")',
      "new javax.swing.JFileChooser().showOpenDialog(null)",
    ),
  });
  assert.deepEqual(refusals, [{ kind: "window", name: "" }]);
});

fenceTest("a run is ended when it has written 64 MiB, in whatever way", async (scratch) => {
  const times = "for (int n = 0; n < 70; n++)";
  const wait = "Thread.sleep(60000); return 0;";
  const attempts = [
    `${times} { new FileOutputStream("a").write(new byte[1 << 20]); } return 0;`,
    `${times} { new PrintWriter("a").append(new String(new char[1 << 20])).close(); } return 0;`,
    `${times} { new RandomAccessFile("a", "rw").write(new byte[1 << 20]); } return 0;`,
    `${times} { Files.write(Paths.get("a"), new byte[1 << 20]); } return 0;`,
    `Files.write(Paths.get("a"), new byte[1 << 20]);
     ${times} { Files.delete(Files.copy(Paths.get("a"), Paths.get("b"))); } return 0;`,
    `${times} { new FileOutputStream("a").getChannel().write(new ByteBuffer[] {ByteBuffer.allocate(1 << 20)}); } return 0;`,
    `new RandomAccessFile("a", "rw").setLength(70 << 20); ${wait}`,
  ];
  const toScreen = `${times} { System.out.write(new byte[1 << 20]); } return 0;`;
  const java = await fenced(scratch, [...attempts, toScreen]);
  assert.deepEqual((await java.run(attempts.length)).refusals, []);
  for (const [i, attempt] of attempts.entries()) {
    const { output, refusals } = await java.run(i);
    assert.deepEqual([output, refusals], ["", [{ kind: "disk", name: "" }]], attempt);
  }
});

fenceTest("a run that nobody ends does not outlive its limit", async (scratch) => {
  const java = await fenced(scratch, [
    `Runtime.getRuntime().addShutdownHook(new Thread(() -> { while (true) { } }));
     while (i == 0) for (Thread one : Thread.getAllStackTraces().keySet()) one.interrupt();
     return 0;`,
  ]);
  assert.equal((await java.run(0, 500)).status?.code, 1);
});

fenceTest("no more than 4,000 calls of a game are written down", async (scratch) => {
  const java = await fenced(scratch, [
    `for (int n = 0; n < 5000; n++) GenerateDirection();
     return 0;`,
  ]);
  assert.equal((await java.run(0, undefined, "game")).reported.length, 4000);
});

fenceTest("nobody is run if a door of this JDK stays open", async (scratch) => {
  const Doors = FENCE_SOURCES.Doors.replace("java/io/FileOutputStream", "renamed/InThisJdk");
  await assert.rejects(
    new Java(scratch.folder, { Doors }, new AbortController().signal).prove(),
    /the fence does not hold on JDK .*, so nobody was run: A program could write a file\./,
  );
});
