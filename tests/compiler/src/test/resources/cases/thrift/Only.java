package thrift;

import org.apache.thrift.TFieldIdEnum;

public enum Only implements TFieldIdEnum {
  TEXT;

  @Override
  public short getThriftFieldId() {
    return 1;
  }

  @Override
  public String getFieldName() {
    return "text";
  }
}
