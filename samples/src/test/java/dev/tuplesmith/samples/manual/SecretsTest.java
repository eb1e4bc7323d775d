package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import org.junit.jupiter.api.Test;

@StreamSchema
interface Login {
  String user();

  @Sensitive
  String password();
}

@StreamSchema
record Card(@Sensitive String number) {
  @Override
  public String toString() {
    return CardTuple.SCHEMA.show(this);
  }
}

class SecretsTest {
  @Test
  void theTextIsAsTheManualShowsIt() {
    Login login = LoginTuple.of("ann", "hunter2");

    assertThat(login).hasToString("Login[user=ann, password=<hidden>]");
    assertThat(LoginTuple.values(login).toString()).isEqualTo("[ann, <hidden>]");
    assertThat(new Card("1234")).hasToString("Card[number=<hidden>]");
  }
}
