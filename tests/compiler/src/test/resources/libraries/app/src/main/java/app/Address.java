package app;

import com.google.auto.value.AutoValue;

@AutoValue
abstract class Address {
  abstract String city();
}
