import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.web.WikiGameServer;
import java.io.InputStream;
import java.util.List;

public class Site {
    public static void main(String[] args) throws Exception {
        try (WikiSnapshot wiki = WikiSnapshot.sample();
                WikiGameServer server = WikiGameServer.builder(wiki).port(0).start()) {
            System.out.println("Play at " + server.uri());
            for (String route : List.of("api/puzzle", "api/play?from=Otter&to=Moon&click=River")) {
                try (InputStream answer = server.uri().resolve(route).toURL().openStream()) {
                    answer.transferTo(System.out);
                }
            }
            System.out.println("Press Enter to stop.");
            System.in.read();
        }
    }
}
