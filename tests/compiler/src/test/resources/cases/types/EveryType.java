package types;

import dev.tuplesmith.annotations.StreamSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

@StreamSchema
record EveryType(Primitives primitives, Boxes boxes, Times times, Others others) {
  record Primitives(boolean z, byte b, short s, char c, int i, long j, float f, double d) {}

  record Boxes(Boolean z, Byte b, Short s, Character c, Integer i, Long j, Float f, Double d) {}

  record Times(
      Instant instant,
      Duration duration,
      Period period,
      Year year,
      YearMonth yearMonth,
      MonthDay monthDay,
      LocalDate date,
      LocalTime time,
      LocalDateTime dateTime,
      OffsetTime offsetTime,
      OffsetDateTime offsetDateTime,
      ZonedDateTime zoned,
      ZoneId zone,
      ZoneOffset offset,
      Date legacy) {}

  record Others(
      String text,
      BigInteger integer,
      BigDecimal decimal,
      UUID uuid,
      TimeUnit unit,
      boolean[] flags,
      byte[] bytes,
      short[] shorts,
      char[] chars,
      int[][] grid,
      long[] longs,
      float[] floats,
      double[] doubles,
      List<String>[] rows,
      Map<Set<TimeUnit>, List<? extends byte[]>> deep,
      String... words) {}
}
