package clashes.jdk;

record Fields() {}
