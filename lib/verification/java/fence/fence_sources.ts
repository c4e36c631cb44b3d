import Answer from "./Answer.java" with { type: "text" };
import Frames from "./bytecode/Frames.java" with { type: "text" };
import Prologue from "./bytecode/Prologue.java" with { type: "text" };
import Rewriter from "./bytecode/Rewriter.java" with { type: "text" };
import Callers from "./Callers.java" with { type: "text" };
import Disk from "./Disk.java" with { type: "text" };
import Doors from "./Doors.java" with { type: "text" };
import Fence from "./Fence.java" with { type: "text" };
import AllowedFiles from "./AllowedFiles.java" with { type: "text" };
import Report from "./Report.java" with { type: "text" };
import Rule from "./Rule.java" with { type: "text" };
import Threads from "./Threads.java" with { type: "text" };
import Watchdog from "./Watchdog.java" with { type: "text" };

/** Each class of the fence, with its text. Begin to read at `Fence.java`. */
export const FENCE_SOURCES: Record<string, string> = {
  Answer,
  Frames,
  Prologue,
  Rewriter,
  Callers,
  Disk,
  Doors,
  Fence,
  AllowedFiles,
  Report,
  Rule,
  Threads,
  Watchdog,
};
