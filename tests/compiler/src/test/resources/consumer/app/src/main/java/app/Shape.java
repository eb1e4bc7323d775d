package app;

public sealed interface Shape permits Circle {}
