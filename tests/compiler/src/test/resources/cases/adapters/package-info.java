@Adapters(Money.AsCents.class)
package adapters;

import dev.tuplesmith.annotations.Adapters;
