package thrift;

import org.apache.thrift.TException;
import org.apache.thrift.TUnion;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;

/** A union with one case, as Thrift would generate it. */
public class Contact extends TUnion<Contact, Only> {
  private static final long serialVersionUID = 1;

  public Contact() {}

  Contact(String email) {
    super(Only.TEXT, email);
  }

  @Override
  protected void checkType(Only field, Object value) {}

  @Override
  protected Object standardSchemeReadValue(TProtocol in, TField field) throws TException {
    return in.readString();
  }

  @Override
  protected void standardSchemeWriteValue(TProtocol out) throws TException {
    out.writeString((String) value_);
  }

  @Override
  protected Object tupleSchemeReadValue(TProtocol in, short id) throws TException {
    return in.readString();
  }

  @Override
  protected void tupleSchemeWriteValue(TProtocol out) throws TException {
    standardSchemeWriteValue(out);
  }

  @Override
  protected TStruct getStructDesc() {
    return new TStruct("Contact");
  }

  @Override
  protected TField getFieldDesc(Only field) {
    return new TField("text", TType.STRING, field.getThriftFieldId());
  }

  @Override
  protected Only enumForId(short id) {
    return Only.TEXT;
  }

  @Override
  public Only fieldForId(int id) {
    return Only.TEXT;
  }

  @Override
  public Contact deepCopy() {
    return new Contact((String) value_);
  }

  @Override
  public int compareTo(Contact other) {
    return ((String) value_).compareTo((String) other.value_);
  }
}
