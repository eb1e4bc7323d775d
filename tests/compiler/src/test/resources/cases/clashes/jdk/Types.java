package clashes.jdk;

record Types() {}
