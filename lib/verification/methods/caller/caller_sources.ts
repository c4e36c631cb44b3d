// The text of each class of the Java caller. Begin to read at `Caller.java`.

export { default as Call } from "./Call.java" with { type: "text" };
export { default as Caller } from "./Caller.java" with { type: "text" };
export { default as Folder } from "./Folder.java" with { type: "text" };
export { default as Keyboard } from "./Keyboard.java" with { type: "text" };
export { default as Printed } from "./Printed.java" with { type: "text" };
