package thrift;

import org.apache.thrift.TBase;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;

/** A struct with one field, as Thrift would generate it. */
public class Account implements TBase<Account, Only> {
  private static final long serialVersionUID = 1;

  String text;

  @Override
  public void write(TProtocol out) throws TException {
    out.writeStructBegin(new TStruct("Account"));
    out.writeFieldBegin(new TField("text", TType.STRING, (short) 1));
    out.writeString(text);
    out.writeFieldEnd();
    out.writeFieldStop();
    out.writeStructEnd();
  }

  @Override
  public void read(TProtocol in) throws TException {
    in.readStructBegin();
    while (in.readFieldBegin().type != TType.STOP) {
      text = in.readString();
      in.readFieldEnd();
    }
    in.readStructEnd();
  }

  @Override
  public Only fieldForId(int id) {
    return Only.TEXT;
  }

  @Override
  public boolean isSet(Only field) {
    return text != null;
  }

  @Override
  public Object getFieldValue(Only field) {
    return text;
  }

  @Override
  public void setFieldValue(Only field, Object value) {
    text = (String) value;
  }

  @Override
  public Account deepCopy() {
    Account copy = new Account();
    copy.text = text;
    return copy;
  }

  @Override
  public void clear() {
    text = null;
  }

  @Override
  public int compareTo(Account other) {
    return text.compareTo(other.text);
  }
}
