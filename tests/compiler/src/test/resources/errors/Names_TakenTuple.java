package errors;

enum Names_TakenTuple {}
