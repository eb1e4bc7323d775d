package clashes.jdk;

record Object() {}
