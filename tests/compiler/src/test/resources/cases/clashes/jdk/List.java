package clashes.jdk;

record List() {}
