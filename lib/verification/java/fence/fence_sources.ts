// The text of each class of the fence and of the hook. Begin to read at `Fence.java`.

export { default as Follower } from "../hook/Follower.java" with { type: "text" };
export { default as Hook } from "../hook/Hook.java" with { type: "text" };
export { default as HookedMethod } from "../hook/HookedMethod.java" with { type: "text" };
export { default as Positions } from "../hook/Positions.java" with { type: "text" };
export { default as Six } from "../hook/Six.java" with { type: "text" };
export { default as Answer } from "./Answer.java" with { type: "text" };
export { default as Frames } from "./bytecode/Frames.java" with { type: "text" };
export { default as Prologue } from "./bytecode/Prologue.java" with { type: "text" };
export { default as Rewriter } from "./bytecode/Rewriter.java" with { type: "text" };
export { default as Callers } from "./Callers.java" with { type: "text" };
export { default as Disk } from "./Disk.java" with { type: "text" };
export { default as Doors } from "./Doors.java" with { type: "text" };
export { default as Fence } from "./Fence.java" with { type: "text" };
export { default as AllowedFiles } from "./AllowedFiles.java" with { type: "text" };
export { default as Report } from "./Report.java" with { type: "text" };
export { default as Rule } from "./Rule.java" with { type: "text" };
export { default as TestDoors } from "./TestDoors.java" with { type: "text" };
export { default as Threads } from "./Threads.java" with { type: "text" };
export { default as Watchdog } from "./Watchdog.java" with { type: "text" };
