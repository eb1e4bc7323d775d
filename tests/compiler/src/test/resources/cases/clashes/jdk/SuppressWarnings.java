package clashes.jdk;

class SuppressWarnings {}
