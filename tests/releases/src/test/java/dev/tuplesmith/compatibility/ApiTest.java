package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cli.JApiCli.ClassPathMode;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.incompatible.IncompatibleErrorOutput;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What was public or protected in a release still links and still compiles. */
class ApiTest {
  /** Each takes in the packages below it. The shaded libraries are not ours to keep. */
  private static final String NOT_API = "*.internal;dev.tuplesmith.processor.shaded";

  @ParameterizedTest
  @MethodSource("dev.tuplesmith.compatibility.Release#all")
  void japicmpFindsNoBreak(Release release) {
    Options options = Options.newDefault();
    options.setOldArchives(archives(release.jars()));
    options.setNewArchives(archives(Jars.TODAY));
    options.setClassPathMode(ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(Optional.of(release.jars().classPath(release.jars().all())));
    options.setNewClassPath(Optional.of(Jars.TODAY.classPath(Jars.TODAY.all())));
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.addExcludeFromArgument(Optional.of(NOT_API), false);
    options.setErrorOnBinaryIncompatibility(true);
    options.setErrorOnSourceIncompatibility(true);
    JarArchiveComparator comparator =
        new JarArchiveComparator(JarArchiveComparatorOptions.of(options));

    List<JApiClass> compared =
        comparator.compare(options.getOldArchives(), options.getNewArchives());
    // The comparison also lists the members that users cannot reach.
    new OutputFilter(options).filter(compared);

    assertThat(compared)
        .extracting(JApiClass::getFullyQualifiedName)
        .contains(
            "dev.tuplesmith.annotations.StreamSchema",
            "dev.tuplesmith.processor.SchemaProcessor",
            "dev.tuplesmith.Schema")
        .noneMatch(name -> name.contains(".internal."));
    // This throws, and names each break.
    new IncompatibleErrorOutput(options, compared, comparator).generate();
  }

  private static List<JApiCmpArchive> archives(Jars jars) {
    return jars.all().stream().map(jar -> new JApiCmpArchive(jar.toFile(), jars.name())).toList();
  }
}
