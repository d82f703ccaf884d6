import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import java.io.PrintWriter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the contract suite on the class path, as the author of a source would. */
final class ContractCheck extends WikiDataSourceContract {
    @Override
    protected WikiDataSource sourceOf(TestWiki wiki) {
        return wiki.asSource();
    }

    public static void main(String[] args) {
        var listener = new SummaryGeneratingListener();
        var request = LauncherDiscoveryRequestBuilder.request().selectors(selectClass(ContractCheck.class));
        LauncherFactory.create().execute(request.build(), listener);
        var summary = listener.getSummary();
        summary.printFailuresTo(new PrintWriter(System.err), 10);
        System.out.println(summary.getTestsSucceededCount() + " tests of the released contract suite pass");
        System.exit(summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0 ? 0 : 1);
    }
}
