package clashes.jdk;

class Schema {}
