package dev.tuplesmith.internal.codec.builtin;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Locale;

/**
 * An address as {@link AddressCodec} writes it, a colon and the port. An unresolved one has nothing
 * after its host's name and the slash, and stays unresolved.
 */
final class SocketAddressCodec extends AdaptedCodec<InetSocketAddress> {
  SocketAddressCodec() {
    super(
        InetSocketAddress.class,
        SocketAddressCodec::format,
        SocketAddressCodec::parse,
        Scalars.of(String.class));
  }

  private static String format(InetSocketAddress socket) {
    if (socket.getClass() != InetSocketAddress.class) {
      throw new IllegalArgumentException(socket.getClass() + " holds more than would arrive");
    }
    InetAddress address = socket.getAddress();
    String host = address == null ? socket.getHostString() + '/' : AddressCodec.format(address);
    return host + ':' + socket.getPort();
  }

  private static InetSocketAddress parse(String text) {
    int colon = text.lastIndexOf(':');
    if (colon < 0) {
      throw new IllegalArgumentException("not an address with a port");
    }
    String host = text.substring(0, colon);
    int port = Integer.parseInt(text.substring(colon + 1));
    return host.endsWith("/")
        ? InetSocketAddress.createUnresolved(host.substring(0, colon - 1), port)
        : new InetSocketAddress(AddressCodec.parse(host), port);
  }

  /** An address is equal whatever its name, and a name whatever its case. */
  @Override
  public boolean equal(InetSocketAddress left, InetSocketAddress right) {
    return left.equals(right);
  }

  @Override
  public int hash(InetSocketAddress socket) {
    InetAddress address = socket.getAddress();
    int host =
        address == null
            ? socket.getHostString().toLowerCase(Locale.ROOT).hashCode()
            : Arrays.hashCode(address.getAddress());
    return 31 * host + socket.getPort();
  }
}
