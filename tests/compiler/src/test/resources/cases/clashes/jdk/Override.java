package clashes.jdk;

class Override {}
