package clashes.jdk;

record Builder() {}
