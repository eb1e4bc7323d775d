package adapters;

import dev.tuplesmith.TypeAdapter;

record Money(long cents) {
  static final class AsCents implements TypeAdapter<Money, Long> {
    @Override
    public Long toWire(Money money) {
      return money.cents();
    }

    @Override
    public Money fromWire(Long cents) {
      return new Money(cents);
    }
  }

  record Parts(long whole, int fraction) {}

  static final class AsParts implements TypeAdapter<Money, Parts> {
    @Override
    public Parts toWire(Money money) {
      return new Parts(money.cents() / 100, (int) (money.cents() % 100));
    }

    @Override
    public Money fromWire(Parts parts) {
      return new Money(parts.whole() * 100 + parts.fraction());
    }
  }
}
