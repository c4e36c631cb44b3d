package verifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Every method of the JDK that leads out of a run, with its rule and its answer to a refusal. The
 * list is for JDK 8 to 25 on all systems, so no one JDK has all of these.
 */
final class Doors {
    private static final List<Door> ALL = new ArrayList<>();
    private static final Set<String> CLASSES = new HashSet<>();

    private Doors() {}

    static final class Door {
        Set<String> classes = new HashSet<>();
        /** A name stands for each method of that name. It may go on with its first types. */
        String[] methods;
        Rule rule;
        Answer answer;
    }

    static void prepare() {
        addOldFiles();
        addNewFiles();
        addBackslashes();
        addWriting();
        addThreads();
        addProgramsAndNetwork();
        addScreen();
        addNativeCode();
        addWaysAround();
    }

    private static void addOldFiles() {
        String file = "java/io/File";
        add(file, "exists isFile isDirectory isHidden", Rule.LOOK, Answer.NOTHING);
        add(file, "length lastModified canRead canWrite canExecute", Rule.LOOK, Answer.NOTHING);
        add(file, "getTotalSpace getFreeSpace getUsableSpace", Rule.LOOK, Answer.NOTHING);
        add(file, "list listFiles", Rule.READ, Answer.NOTHING);
        // This kind of File asks Windows itself.
        add("sun/awt/shell/Win32ShellFolder2", "listFiles", Rule.READ, Answer.NOTHING);
        add(file, "delete deleteOnExit mkdir mkdirs renameTo", Rule.WRITE, Answer.NOTHING);
        add(file, "setLastModified setReadOnly", Rule.WRITE, Answer.NOTHING);
        add(file, "setReadable setWritable setExecutable", Rule.WRITE, Answer.NOTHING);
        add(file, "createNewFile", Rule.WRITE, Answer.FILE_NOT_FOUND);
        add(file + "$TempDirectory", "generateFile", Rule.WRITE, Answer.FILE_NOT_FOUND);
        add("java/io/FileInputStream", "open", Rule.OPEN_TO_READ, Answer.FILE_NOT_FOUND);
        add("java/io/FileOutputStream", "open", Rule.OPEN_TO_WRITE, Answer.FILE_NOT_FOUND);
        add("java/io/RandomAccessFile", "open", Rule.OPEN_BY_MODE, Answer.FILE_NOT_FOUND);
        // Later JDKs open a zip as a RandomAccessFile.
        if (System.getProperty("java.version").startsWith("1.")) {
            String opener = "<init>(Ljava/io/File;ILjava";
            add("java/util/zip/ZipFile", opener, Rule.OPEN_ZIP, Answer.FILE_NOT_FOUND);
        }
    }

    private static void addNewFiles() {
        String disk = "sun/nio/fs/UnixFileSystemProvider sun/nio/fs/LinuxFileSystemProvider "
            + "sun/nio/fs/BsdFileSystemProvider sun/nio/fs/WindowsFileSystemProvider";
        Answer missing = Answer.NO_SUCH_FILE;
        add(disk, "exists isDirectory isRegularFile", Rule.LOOK, Answer.NOTHING);
        add(disk, "isReadable isWritable isExecutable", Rule.LOOK, Answer.NOTHING);
        add(disk, "readAttributesIfExists", Rule.LOOK, Answer.NOTHING);
        add(disk, "checkAccess readAttributes isHidden isSameFile", Rule.LOOK, missing);
        add(disk, "getFileStore readSymbolicLink", Rule.LOOK, missing);
        add(disk, "getFileAttributeView", Rule.ATTRIBUTES, missing);
        add(disk, "newDirectoryStream", Rule.READ, missing);
        add(disk, "newByteChannel newFileChannel", Rule.OPEN_BY_OPTIONS, missing);
        add(disk, "newAsynchronousFileChannel", Rule.OPEN_BY_OPTIONS, missing);
        add(disk, "createDirectory implDelete move", Rule.WRITE, missing);
        add(disk, "copy", Rule.COPY, missing);
        add(disk, "createLink createSymbolicLink", Rule.LINK, missing);
        add("sun/nio/fs/AbstractPoller", "register", Rule.READ, missing);
        add("sun/nio/fs/PollingWatchService", "register", Rule.READ, missing);
        // It opens names from a folder that is already open, so they do not say where they lead.
        add("sun/nio/fs/UnixSecureDirectoryStream", "getName", Rule.LINK, missing);
        String ownView = "sun/nio/fs/UnixSecureDirectoryStream";
        add(ownView, "getFileAttributeView", Rule.INSIDES, Answer.NOTHING);
    }

    /** Every File and every Path of Linux and macOS is made through one of these. */
    private static void addBackslashes() {
        String text = "(Ljava/lang/String;)";
        add("java/io/UnixFileSystem", "normalize" + text, Rule.BACKSLASHES, Answer.OTHER_ARGUMENT);
        add("sun/nio/fs/UnixPath", "normalizeAndCheck", Rule.BACKSLASHES, Answer.OTHER_ARGUMENT);
    }

    private static void addThreads() {
        add("java/lang/Thread", "start", Rule.START_THREAD, Answer.NO_THREAD);
        // All constructors end in one of these: on JDK 8, on 9 to 18, and on later ones.
        String older = "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;Ljava/lang/String;J"
            + "Ljava/security/AccessControlContext;Z";
        String newer = "(Ljava/lang/ThreadGroup;Ljava/lang/String;ILjava/lang/Runnable;J";
        String makers = "init" + older + " <init>" + older + " <init>" + newer;
        add("java/lang/Thread", makers, Rule.STACK_SIZE, Answer.OTHER_ARGUMENT);
    }

    private static void addWriting() {
        String texts = "writeBytes(Ljava/lang/String writeChars";
        add("java/io/FileOutputStream", "write", Rule.COUNT_BYTES, Answer.NOTHING);
        add("java/io/RandomAccessFile", "write " + texts, Rule.COUNT_BYTES, Answer.NOTHING);
        add("sun/nio/ch/FileChannelImpl", "write", Rule.COUNT_BYTES, Answer.NOTHING);
    }

    private static void addProgramsAndNetwork() {
        add("java/lang/ProcessImpl", "start", Rule.START_PROGRAM, Answer.NO_PROGRAM);
        add("java/lang/ProcessHandleImpl", "destroyProcess", Rule.OTHER_PROCESS, Answer.NOTHING);
        add("java/lang/ProcessHandleImpl", "info", Rule.OTHER_PROCESS, Answer.FORBIDDEN);
        add("com/sun/tools/attach/spi/AttachProvider", "<init>", Rule.INSIDES, Answer.FORBIDDEN);

        String sockets = "sun/nio/ch/Net sun/nio/ch/UnixDomainSockets sun/nio/ch/sctp/SctpNet";
        String oldSockets =
            "java/net/AbstractPlainSocketImpl java/net/AbstractPlainDatagramSocketImpl";
        add(sockets, "socket serverSocket", Rule.NETWORK, Answer.NO_NETWORK);
        add(oldSockets, "create", Rule.NETWORK, Answer.NO_NETWORK);
        String address = "java/net/InetAddress";
        add(address, "getAddressesFromNameService", Rule.NETWORK, Answer.NO_HOST);
        add(address, "getHostFromNameService isReachable", Rule.NETWORK, Answer.NOTHING);
    }

    private static void addScreen() {
        String screens = "java/awt/GraphicsEnvironment";
        add(screens, "getHeadlessProperty", Rule.STAY_HEADLESS, Answer.NOTHING);
        add("java/awt/HeadlessException", "<init>", Rule.WINDOW, Answer.NOTHING);
        // A dialog measures its text first, and would die for want of the system's fonts.
        add("javax/swing/JComponent", "getFontMetrics", Rule.PART_OF_WINDOW, Answer.NO_SCREEN);
        add("javax/swing/JFileChooser", "<init>", Rule.PART_OF_WINDOW, Answer.NO_SCREEN);
    }

    private static void addNativeCode() {
        add("java/lang/Runtime", "load0 loadLibrary0", Rule.LOAD_LIBRARY, Answer.NO_LIBRARY);
        addNative("java/lang/foreign/SymbolLookup", "libraryLookup");
        addNative("jdk/internal/foreign/abi/SharedUtils", "nativeLinker getSystemLinker");
        addNative("jdk/internal/foreign/AbstractMemorySegmentImpl", "reinterpretInternal");
        addNative("jdk/internal/foreign/layout/ValueLayouts$OfAddressImpl", "withTargetLayout");
        // The JDK's own native code would load a library, print, or keep settings for these.
        addNative("sun/security/pkcs11/wrapper/PKCS11", "<init>");
        addNative("sun/security/pkcs11/Secmod", "initialize isInitialized");
        addNative("javax/print/PrintServiceLookup", "<init>");
        addNative("java/util/prefs/WindowsPreferencesFactory", "userRoot systemRoot");
        addNative("java/util/prefs/MacOSXPreferencesFactory", "userRoot systemRoot");
    }

    private static void addWaysAround() {
        String opener = "checkCanSetAccessible(Ljava/lang/Class;Ljava/lang/Class;Z "
            + "setAccessible0(Ljava";
        add("java/lang/reflect/AccessibleObject", opener, Rule.REFLECTION, Answer.FORBIDDEN);
        add("java/lang/invoke/MethodHandles", "privateLookupIn", Rule.LOOKUP, Answer.FORBIDDEN);
        String factory = "sun/reflect/ReflectionFactory";
        add(factory, "getReflectionFactory", Rule.ONLY_FOR_JDK, Answer.FORBIDDEN);
        // These have the JVM itself write files, or load an agent.
        for (String folder : new String[] {"sun/management/", "com/sun/management/internal/"}) {
            String settings = "dumpHeap setVMOption";
            add(folder + "HotSpotDiagnostic", settings, Rule.INSIDES, Answer.FORBIDDEN);
            add(folder + "DiagnosticCommandImpl", "invoke", Rule.INSIDES, Answer.FORBIDDEN);
        }
        add("jdk/jfr/FlightRecorder", "getFlightRecorder", Rule.INSIDES, Answer.FORBIDDEN);
    }

    private static void addNative(String className, String methods) {
        add(className, methods, Rule.NATIVE_CALL, Answer.NO_LIBRARY);
    }

    static void add(String classes, String methods, Rule rule, Answer answer) {
        Door door = new Door();
        Collections.addAll(door.classes, classes.split(" "));
        door.methods = methods.split(" ");
        for (int i = 0; i < door.methods.length; i++) {
            if (door.methods[i].indexOf('(') == -1) door.methods[i] = door.methods[i].concat("(");
        }
        door.rule = rule;
        door.answer = answer;
        ALL.add(door);
        CLASSES.addAll(door.classes);
    }

    static boolean areIn(String className) {
        return CLASSES.contains(className);
    }

    static Door numbered(int number) {
        return ALL.get(number);
    }

    /** The numbers of the doors in this class, under the name of each of their methods. */
    static Map<String, List<Integer>> in(String className) {
        Map<String, List<Integer>> doors = new HashMap<>();
        for (int number = 0; number < ALL.size(); number++) {
            if (!ALL.get(number).classes.contains(className)) continue;
            for (String method : ALL.get(number).methods) {
                String name = method.substring(0, method.indexOf('('));
                doors.putIfAbsent(name, new ArrayList<Integer>());
                doors.get(name).add(number);
            }
        }
        return doors;
    }

    /**
     * Which of these doors a method is, or -1.
     *
     * @param method A name with its types, as in "open(Ljava/lang/String;)V".
     */
    static int at(String method, List<Integer> numbers) {
        for (int number : numbers) {
            for (String start : ALL.get(number).methods) {
                if (method.startsWith(start)) return number;
            }
        }
        return -1;
    }
}
