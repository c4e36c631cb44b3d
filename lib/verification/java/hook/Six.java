package verifier;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** The exercise's six methods. It tells which methods a unit test could call under their names. */
enum Six {
    ReadBoardFromFile("String[][]", "String", "Position", "Position"),
    WriteBoardToFile("boolean", "String", "String[][]"),
    GenerateDirection("int"),
    MoveWarrior("boolean", "int", "String[][]", "Position"),
    CalculateWarriorScore("int", "int", "Position", "String[][]"),
    DisplayResults("String", "int", "int", "int", "String[][]");

    /** Each is a type, and then one that Java turns it into with no cast. */
    private static final List<String> CONVERSIONS = Arrays.asList(
        "int long", "int float", "int double", "int Integer", "int Number", "int Object",
        "Integer int", "short int", "byte int", "Boolean boolean",
        "String CharSequence", "String Object", "String[][] Object[][]", "String[][] Object[]");

    final String[] parameters;
    private final String returns;

    Six(String returns, String... parameters) {
        this.returns = returns;
        this.parameters = parameters;
    }

    /** The one with that name in whatever capitals, or null. */
    static Six named(String name) {
        for (Six one : values()) {
            if (one.name().equalsIgnoreCase(name)) return one;
        }
        return null;
    }

    /** Whether it takes the exercise's arguments, and gives its answer. It need not be static. */
    boolean fits(Method method) {
        Class<?>[] types = method.getParameterTypes();
        if (named(method.getName()) != this || types.length != parameters.length) return false;
        for (int i = 0; i < types.length; i++) {
            if (!converts(parameters[i], types[i].getSimpleName())) return false;
        }
        return converts(method.getReturnType().getSimpleName(), returns);
    }

    /** The first of those that are most like the exercise's, or null if none can be called. */
    Method bestOf(List<Method> methods) {
        Method best = null;
        for (Method method : methods) {
            if (!fits(method) || !Modifier.isStatic(method.getModifiers())) continue;
            if (best == null || differences(method) < differences(best)) best = method;
        }
        return best;
    }

    /** Other capitals count for more than all the types together. */
    private int differences(Method method) {
        int count = method.getName().equals(name()) ? 0 : parameters.length + 1;
        for (int i = 0; i < parameters.length; i++) {
            if (!method.getParameterTypes()[i].getSimpleName().equals(parameters[i])) count++;
        }
        return count;
    }

    private static boolean converts(String from, String to) {
        return from.equals(to) || CONVERSIONS.contains(from + " " + to);
    }
}
