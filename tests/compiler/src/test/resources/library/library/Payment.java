package library;

import org.jspecify.annotations.Nullable;

public sealed interface Payment {
  record Voucher(@Nullable String code) implements Payment {}

  record Card(String number) implements Payment {}
}
