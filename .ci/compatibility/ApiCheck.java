import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.filter.JavadocLikePackageFilter;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChangeType;
import java.io.File;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javassist.CtClass;
import javassist.NotFoundException;

/**
 * Fails on any binary or source break that japicmp finds. Its own command cannot allow a change for some types only.
 *
 * <p>Arguments: the old class path, the new one, and then each old jar followed by its new one.
 */
final class ApiCheck {
    /** The interfaces that a release sealed, or documented as implemented by wikigame alone. */
    private static final Set<String> MAY_GAIN_METHODS = Set.of(
            "io.github.wikigame.Cost",
            "io.github.wikigame.GameResult",
            "io.github.wikigame.Hop",
            "io.github.wikigame.Provenance",
            "io.github.wikigame.ShortestPaths",
            "io.github.wikigame.WikiGame",
            "io.github.wikigame.WikiRepository",
            "io.github.wikigame.WikiRepository$Stats",
            "io.github.wikigame.core.GameListener$Progress",
            "io.github.wikigame.core.GameListener$SourceCall",
            "io.github.wikigame.core.WikiExecutor",
            "io.github.wikigame.http.HttpWikiDataSource",
            "io.github.wikigame.jdbc.JdbcWikiDataSource",
            "io.github.wikigame.snapshot.SnapshotImporter$LinkList",
            "io.github.wikigame.snapshot.SnapshotImporter$Report",
            "io.github.wikigame.snapshot.SnapshotUpdater$Report",
            "io.github.wikigame.snapshot.WikiSnapshot",
            "io.github.wikigame.snapshot.WikiSnapshot$Article",
            "io.github.wikigame.snapshot.WikiSnapshot$Distances");

    public static void main(String[] args) {
        boolean broken = false;
        for (int i = 2; i < args.length; i += 2) {
            List<JApiClass> types = compare(args[0], args[1], args[i], args[i + 1]);
            for (JApiClass type : types) {
                allowNewMethods(type);
                ignoreHiddenConstructors(type);
            }
            types.removeIf(type -> wasHidden(type) || (type.isBinaryCompatible() && type.isSourceCompatible()));
            System.out.println(new File(args[i + 1]).getName() + (types.isEmpty() ? " is compatible" : " breaks:"));
            types.forEach(ApiCheck::print);
            broken |= !types.isEmpty();
        }
        if (broken) {
            System.err.println("Programs built on the release would break. Restore what is listed, and add beside it.");
            System.exit(1);
        }
    }

    private static List<JApiClass> compare(String oldClassPath, String newClassPath, String oldJar, String newJar) {
        var options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(List.of(oldJar, oldClassPath));
        options.setNewClassPath(List.of(newJar, newClassPath));
        options.getFilters().getExcludes().add(new JavadocLikePackageFilter("*internal*", false));
        // The test kit's annotations are not on the class path.
        options.getIgnoreMissingClasses().setIgnoreMissingClassRegularExpression(List.of(Pattern.compile("org.junit.*")));
        return new JarArchiveComparator(options)
                .compare(new JApiCmpArchive(new File(oldJar), "old"), new JApiCmpArchive(new File(newJar), "new"));
    }

    private static void allowNewMethods(JApiClass type) {
        if (MAY_GAIN_METHODS.contains(type.getFullyQualifiedName())) {
            type.getCompatibilityChanges().removeIf(change ->
                    change.getType() == JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE);
            for (JApiCompatibility method : type.getMethods()) {
                method.getCompatibilityChanges()
                        .removeIf(change -> change.getType() == JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE
                                // A default can clash only in a class that implements the interface.
                                || change.getType() == JApiCompatibilityChangeType.METHOD_ABSTRACT_NOW_DEFAULT);
            }
        }
    }

    /** japicmp counts the loss of a package-private constructor. */
    private static void ignoreHiddenConstructors(JApiClass type) {
        type.getConstructors().removeIf(constructor ->
                constructor.getOldConstructor().filter(old -> !isVisible(old.getModifiers())).isPresent());
    }

    /** A type inside a package-private interface is marked public, yet no program could name it. */
    private static boolean wasHidden(JApiClass type) {
        try {
            CtClass outer = type.getOldClass().isPresent() ? type.getOldClass().get().getDeclaringClass() : null;
            return outer != null && !isVisible(outer.getModifiers());
        } catch (NotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static void print(JApiClass type) {
        String name = type.getFullyQualifiedName();
        print(name, type);
        print(name + ", its superclass", type.getSuperclass());
        type.getInterfaces().forEach(parent -> print(name + " as " + parent.getFullyQualifiedName(), parent));
        type.getConstructors().forEach(constructor -> print(name + ", a constructor", constructor));
        type.getMethods().forEach(method -> print(name + "." + method.getName() + "()", method));
        type.getFields().forEach(field -> print(name + "." + field.getName(), field));
    }

    private static void print(String name, JApiCompatibility element) {
        element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> System.out.println("  " + name + ": " + change.getType()));
    }
}
