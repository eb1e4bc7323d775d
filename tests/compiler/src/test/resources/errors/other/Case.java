package errors.other;

record Case() implements Sealed {}
