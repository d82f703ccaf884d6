package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.Alert;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, used with the keyboard and the mouse. It keeps screenshots in {@code target/screenshots}. */
final class Browser implements AutoCloseable {
    private static final Path SCREENSHOTS = Path.of("target/screenshots");

    private final ChromeDriver driver;

    Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    void open(String address) {
        driver.get(address);
    }

    String address() {
        return driver.getCurrentUrl();
    }

    /** Presses the browser's own Back button. */
    void back() {
        driver.navigate().back();
    }

    /** Does something in a new tab, and returns to this one. */
    void inAnotherTab(Runnable work) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        try {
            work.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
    }

    /** Answers the question that the page has asked. */
    void confirm(boolean yes) {
        Alert question = new WebDriverWait(driver, Duration.ofSeconds(10)).until(ExpectedConditions.alertIsPresent());
        if (yes) {
            question.accept();
        } else {
            question.dismiss();
        }
    }

    /** Blocks storage in every page from now on, as a browser does where cookies are off. */
    void blockStorage() {
        driver.executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of(
                        "source",
                        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied', 'SecurityError'); } })"));
    }

    /** Waits until a JavaScript condition is true of the page. */
    void awaitThat(String condition) {
        new WebDriverWait(driver, Duration.ofSeconds(30), Duration.ofMillis(50))
                .withMessage(condition)
                .until(page -> Boolean.TRUE.equals(driver.executeScript("return " + condition)));
    }

    void run(String script) {
        driver.executeScript(script);
    }

    void click(String selector) {
        click(selector, 1);
    }

    /** Clicks with the mouse. A count of two is the second half of a double click. */
    void click(String selector, int count) {
        List<?> point = (List<?>) driver.executeScript("""
                const target = document.querySelector(arguments[0]);
                target.scrollIntoView({ block: 'center' });
                const box = target.getClientRects()[0];
                return [box.x + box.width / 2, box.y + box.height / 2];
                """, selector);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            driver.executeCdpCommand(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", point.get(0), "y", point.get(1), "button", "left", "clickCount", count));
        }
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** Presses keys wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Presses Tab until the focus is on the control with this name, as a screen reader would say it. */
    void tabTo(String name) {
        for (int i = 0;
                i < 60 && !driver.switchTo().activeElement().getAccessibleName().startsWith(name);
                i++) {
            press(Keys.TAB);
        }
        assertThat(driver.switchTo().activeElement().getAccessibleName()).startsWith(name);
    }

    void use(String name) {
        tabTo(name);
        press(Keys.ENTER);
    }

    /** Waits until an element shows some text. */
    void await(String id, String text) {
        new WebDriverWait(driver, Duration.ofSeconds(30), Duration.ofMillis(50))
                .until(ExpectedConditions.textToBePresentInElementLocated(By.id(id), text));
    }

    /** Waits until the page has scrolled to an element. */
    void awaitInView(String selector) {
        new WebDriverWait(driver, Duration.ofSeconds(10), Duration.ofMillis(50))
                .withMessage(selector + " in view at " + address())
                .until(page -> isInView(selector));
    }

    boolean isInView(String selector) {
        return Boolean.TRUE.equals(driver.executeScript(
                "const box = document.querySelector(arguments[0]).getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight",
                selector));
    }

    String value(String id) {
        return driver.findElement(By.id(id)).getDomProperty("value");
    }

    /** Photographs the page wide and narrow, and checks that it fits and that each control has a name. */
    void look(String name) throws IOException {
        for (int width : List.of(360, 1100)) {
            resize(width, 640);
            assertThat(number("document.documentElement.scrollWidth")).as(name).isLessThanOrEqualTo(width);
            resize(width, number("document.documentElement.scrollHeight"));
            Files.write(
                    Files.createDirectories(SCREENSHOTS).resolve(name + "-" + width + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES));
        }
        assertThat(driver.findElements(By.cssSelector("input, textarea, select, button")))
                .filteredOn(WebElement::isDisplayed)
                .isNotEmpty()
                .noneMatch(control -> control.getAccessibleName().isBlank());
    }

    /** Says whether a JavaScript condition is true of the page at a phone's width. */
    boolean holdsOnAPhone(String condition) {
        resize(360, 640);
        boolean holds = Boolean.TRUE.equals(driver.executeScript("return " + condition));
        resize(1100, 640);
        return holds;
    }

    /** Lists scripts' errors, and whatever the page was not allowed to load. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("/api/"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    }

    private int number(String expression) {
        return ((Number) driver.executeScript("return " + expression)).intValue();
    }

    private static File onPath(String program) {
        return new File(Machine.run("sh", "-c", "command -v \"$0\"", program).strip());
    }
}
