package verifier;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A student's method that has the name of one of the six, and so begins with a hook. */
final class HookedMethod {
    private static final Map<Integer, HookedMethod> ALL = new ConcurrentHashMap<>();
    /** It begins anywhere, so that a student's code cannot call the hook by itself. */
    private static int lastNumber = (int) System.nanoTime();

    final Six kind;
    final String className;
    private final ClassLoader loader;
    private final String name;
    private final String types;
    /** Is set for a thread that is about to come in through {@link #callAsWritten}. */
    private final ThreadLocal<Boolean> isOurCall = new ThreadLocal<>();
    // These are looked up at the first call, since the class is not there yet while it is loaded.
    private Method method;
    private boolean hasRightTypes;
    private boolean isOverload;

    /** @param types As a class file has them, such as "(I)Z". */
    HookedMethod(ClassLoader loader, String className, String name, String types) {
        this.kind = Six.named(name);
        this.loader = loader;
        this.className = className;
        this.name = name;
        this.types = types;
    }

    /** Returns the number that its hook must give. */
    static synchronized int add(HookedMethod method) {
        ALL.put(++lastNumber, method);
        return lastNumber;
    }

    static HookedMethod numbered(int number) {
        return ALL.get(number);
    }

    /** So that the classes of an earlier round can be freed. */
    static void forgetAll() {
        ALL.clear();
    }

    boolean wantsHook() throws ReflectiveOperationException {
        lookUp();
        if (isOurCall.get() == null) return !isOverload;
        isOurCall.remove();
        return false;
    }

    boolean hasRightTypes() {
        return hasRightTypes;
    }

    /** Runs the student's own code. */
    Object callAsWritten(Object owner, Object[] arguments) throws Throwable {
        isOurCall.set(true);
        try {
            return method.invoke(owner, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** A student may have given it another type than the exercise does. */
    Object asItsType(Object answer) {
        Class<?> type = method.getReturnType();
        boolean fits = type.isPrimitive() || type.isInstance(answer);
        return fits || answer == Hook.GO_ON ? answer : null;
    }

    private synchronized void lookUp() throws ReflectiveOperationException {
        if (method != null) return;
        Class<?> owner = Class.forName(className, false, loader);
        MethodType described = MethodType.fromMethodDescriptorString(types, loader);
        Method found = owner.getDeclaredMethod(name, described.parameterArray());
        found.setAccessible(true);
        // Beside the one that a unit test would call, another of that name is only a helper.
        Method best = kind.bestOf(Arrays.asList(owner.getDeclaredMethods()));
        isOverload = best != null && !best.equals(found);
        hasRightTypes = kind.fits(found);
        method = found;
    }
}
