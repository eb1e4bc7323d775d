package thrift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.compiler.Wire;
import java.util.List;
import org.apache.thrift.TEnum;

class ThriftChecks {
  enum Tier implements TEnum {
    GOLD;

    @Override
    public int getValue() {
      return 40;
    }
  }

  @StreamSchema
  record Signup(Account account, List<Contact> contacts, Tier tier) {}

  void structsUnionsAndEnumsCross() {
    Account account = new Account();
    account.text = "ada";
    Signup sent = new Signup(account, List.of(new Contact("ada@example.com")), Tier.GOLD);

    Signup received = new Wire<>(ThriftChecks_SignupTuple.SCHEMA).send(sent);

    assertThat(received.account().text).isEqualTo("ada");
    assertThat(received.contacts().get(0).getFieldValue()).isEqualTo("ada@example.com");
    assertThat(received.tier()).isEqualTo(Tier.GOLD);
  }
}
