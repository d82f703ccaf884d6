package io.github.wikigame.it;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Forwards a loopback port. Its connections can go silent without closing, as in a failover, while new ones work. */
final class SilentProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Set<Socket> silent = ConcurrentHashMap.newKeySet();

    SilentProxy(int serverPort) throws IOException {
        inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                sockets.addAll(List.of(client, server));
                inBackground(() -> forward(client, server));
                inBackground(() -> forward(server, client));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void silenceOpenConnections() {
        silent.addAll(sockets);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void forward(Socket from, Socket to) throws IOException {
        byte[] bytes = new byte[8192];
        int count;
        while ((count = from.getInputStream().read(bytes)) >= 0) {
            if (!silent.contains(from)) {
                to.getOutputStream().write(bytes, 0, count);
            }
        }
        if (!silent.contains(from)) {
            to.close();
        }
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // That is how each of these threads ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private interface Work {
        void run() throws IOException;
    }
}
