package clashes.jdk;

public record String(java.lang.String text) {}
