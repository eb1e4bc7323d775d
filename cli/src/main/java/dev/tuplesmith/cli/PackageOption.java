package dev.tuplesmith.cli;

import javax.lang.model.SourceVersion;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option of the commands that write schemas. */
final class PackageOption {
  @Option(
      names = "--package",
      required = true,
      paramLabel = "PACKAGE",
      converter = Checked.class,
      description = "The schemas' Java package.")
  String name = "";

  static final class Checked implements ITypeConverter<String> {
    @Override
    public String convert(String given) {
      if (!SourceVersion.isName(given)) {
        throw new TypeConversionException(given + " is not the name of a Java package");
      }
      return given;
    }
  }
}
