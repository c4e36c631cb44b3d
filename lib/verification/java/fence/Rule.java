package verifier;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.zip.ZipFile;

/** What a door asks before it lets a call through. */
enum Rule {
    LOOK,
    READ,
    WRITE,
    OPEN_TO_READ,
    OPEN_TO_WRITE,
    OPEN_BY_MODE,
    OPEN_BY_OPTIONS,
    OPEN_ZIP,
    ATTRIBUTES,
    COPY,
    LINK,
    COUNT_BYTES,
    START_PROGRAM,
    OTHER_PROCESS,
    START_THREAD,
    NETWORK,
    STAY_HEADLESS,
    WINDOW,
    PART_OF_WINDOW,
    LOAD_LIBRARY,
    NATIVE_CALL,
    REFLECTION,
    LOOKUP,
    ONLY_FOR_JDK,
    INSIDES,
    /** These two refuse nothing. They change one argument, through {@link Fence#changed}. */
    BACKSLASHES,
    STACK_SIZE,
    /** For {@link TestDoors}. */
    UNDER_TESTS;

    /** The mode of a RandomAccessFile that only reads. */
    private static final long READ_ONLY = 1;

    /** Reports what it refuses, and returns its name. It returns null if the call is allowed. */
    String check(Object[] values) {
        Object first = values.length > 1 ? values[1] : null;
        switch (this) {
            case LOOK:
                return AllowedFiles.checkEach(values, AllowedFiles.Use.LOOK);
            case READ:
                return AllowedFiles.checkEach(values, AllowedFiles.Use.READ);
            case WRITE:
                return AllowedFiles.checkEach(values, AllowedFiles.Use.WRITE);
            case OPEN_TO_READ:
                return AllowedFiles.checkOpening(first, false);
            case OPEN_TO_WRITE:
                return AllowedFiles.checkOpening(first, true);
            case OPEN_BY_MODE:
                return AllowedFiles.checkOpening(first, (Long) values[2] != READ_ONLY);
            case OPEN_BY_OPTIONS:
                return AllowedFiles.checkOpening(first, canChangeFile((Set<?>) values[2]));
            case OPEN_ZIP:
                return AllowedFiles.checkOpening(first, (Long) values[2] != ZipFile.OPEN_READ);
            case ATTRIBUTES:
                // A view can change its file, unless the JDK only wants to read through it.
                return (Callers.isReadingAttributes() ? LOOK : WRITE).check(values);
            case COPY:
                return checkCopy(first, values[2]);
            case LINK:
                return refuse("link", String.valueOf(first));
            case COUNT_BYTES:
                Disk.countWrite(values);
                return null;
            case START_PROGRAM:
                return refuse("program", ((String[]) first)[0]);
            case OTHER_PROCESS:
                return refuse("process", "");
            case START_THREAD:
                return Threads.areTooMany() ? refuse("threads", "") : null;
            case NETWORK:
                return refuse("network", "");
            case STAY_HEADLESS:
                System.setProperty("java.awt.headless", "true");
                return null;
            case WINDOW:
                // The exception that is being made is the refusal.
                refuse("window", "");
                return null;
            case PART_OF_WINDOW:
                return refuse("window", "");
            case LOAD_LIBRARY:
                return isJdks((Class<?>) first) ? null : refuse("native", "");
            case NATIVE_CALL:
                return refuse("native", "");
            case REFLECTION:
                // On JDK 8 the member is an argument.
                return checkMember((Member) (values[0] == null ? first : values[0]));
            case LOOKUP:
                return isJdks((Class<?>) first) ? ONLY_FOR_JDK.check(values) : null;
            case ONLY_FOR_JDK:
                return Callers.isCalledByJdk() ? null : refuse("insides", "");
            default:
                return refuse("insides", "");
        }
    }

    private static boolean canChangeFile(Set<?> options) {
        for (Object option : options) {
            if (option == StandardOpenOption.WRITE || option == StandardOpenOption.APPEND) {
                return true;
            }
            if (option == StandardOpenOption.DELETE_ON_CLOSE) return true;
        }
        return false;
    }

    private static String checkCopy(Object from, Object to) {
        String refused = AllowedFiles.checkOpening(from, false);
        if (refused == null) refused = AllowedFiles.checkOpening(to, true);
        if (refused == null) Disk.count(new File(from.toString()).length());
        return refused;
    }

    /** A program may open its own private members, but not the JDK's or ours. */
    private static String checkMember(Member member) {
        Class<?> owner = member.getDeclaringClass();
        int modifiers = member.getModifiers() & owner.getModifiers();
        boolean isOpen = Modifier.isPublic(modifiers) && !(member instanceof Field);
        return isOpen || !isJdks(owner) ? null : ONLY_FOR_JDK.check(new Object[0]);
    }

    private static boolean isJdks(Class<?> type) {
        return type != null && Callers.isJdks(type.getClassLoader());
    }

    private static String refuse(String kind, String name) {
        Report.refusal(kind, name);
        return name;
    }
}
