package dev.tuplesmith.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Lets several JVMs run one at a time, in short turns. A shared machine's speed changes from one
 * second to the next, and so all of them meet the same changes.
 */
final class Turns implements Closeable {
  private static final int PATIENCE_MILLIS = 120_000;

  private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final List<Socket> players = new ArrayList<>();

  Turns() throws IOException {
    server.setSoTimeout(PATIENCE_MILLIS);
  }

  /** For a player: connects to the JVM that gives out the turns. */
  static Socket join(int port) throws IOException {
    return new Socket(InetAddress.getLoopbackAddress(), port);
  }

  /** Hands the turn to the other end, and waits until that hands it back or closes. */
  static void pass(Socket other) throws IOException {
    other.getOutputStream().write(0);
    other.getInputStream().read();
  }

  int port() {
    return server.getLocalPort();
  }

  /** Waits until one more player has joined and is ready for its first turn. */
  void admit() throws IOException {
    Socket player = server.accept();
    players.add(player);
    player.getInputStream().read();
  }

  /** Gives each player this many turns. None always goes first. */
  void play(int turns) throws IOException {
    for (int turn = 0; turn < turns; turn++) {
      for (Socket player : players) {
        pass(player);
      }
      Collections.reverse(players);
    }
  }

  /** Lets every player run on to its end. */
  @Override
  public void close() throws IOException {
    for (Socket player : players) {
      player.close();
    }
    server.close();
  }
}
