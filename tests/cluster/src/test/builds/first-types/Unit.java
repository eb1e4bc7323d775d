package sensors;

public enum Unit {
  CELSIUS,
  PERCENT
}
