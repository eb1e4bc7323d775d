package errors.other;

public sealed interface Sealed permits Case {}
