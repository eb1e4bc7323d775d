package clashes.jdk;

class Long {}
