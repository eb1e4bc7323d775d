package dev.tuplesmith.cli.port;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * What to port.
 *
 * @param surveys a folder for each topology
 * @param packageName where the schemas go, under the first of the source folders
 * @param sources the source folders, whose files may be rewritten
 * @param tests folders of tests, which are read to see what they mock, and never changed
 * @param processorPath where to find the build's annotation processors, such as Lombok
 */
public record PortRequest(
    List<Path> surveys,
    String packageName,
    List<Path> sources,
    List<Path> tests,
    List<Path> classPath,
    List<Path> processorPath,
    Charset encoding) {}
