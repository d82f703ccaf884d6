package io.github.wikigame.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArticleHtmlTest {
    private static final Map<String, String> ARTICLES = Map.of("/wiki/Stream", "River", "/wiki/Otter#Diet", "Otter");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>run()</script><span>text</span>",
                "<span onclick='run()' style='position:fixed' class='primary' data-title='Moon'>text</span>",
                "<a href='javascript:run()' target='_top'>text</a>",
                "<a data-title='Moon' data-anchor='goal'>text</a>",
                "<a href='https://elsewhere.example/wiki/Stream'>text</a>",
                "<a href='#nowhere%'>text</a>",
                "<span>text</span><input name=a><button>Send</button>",
                "<span>text</span><iframe srcdoc='<script>run()</script>'>No frames</iframe><embed src=x>",
                "<span>text</span><style>*{}</style><link rel=stylesheet href=x><base href=x><meta http-equiv=refresh>",
                "<span>text</span><svg onload='run()'><a href='/wiki/Stream'>x</a></svg>",
                "<span>text</span><div style='DISPLAY: none'>A sort key</div>"
            })
    void leavesOnlyTheText(String html) {
        assertThat(clean(html, true)).isEqualTo("<span>text</span>");
    }

    @Test
    void namesTheArticleOrTheSectionOfALink() {
        assertThat(clean("<a href='/wiki/Stream'>a</a><a href='/wiki/Otter#Diet'>b</a><p id=Diet></p>", false))
                .isEqualTo(
                        "<a data-title=\"River\">a</a><a data-anchor=\"article-Diet\">b</a><p id=\"article-Diet\"></p>");
        assertThat(clean("<a id='Ё+' href='#%D0%81+'>a</a>", false)).contains("data-anchor=\"article-Ё+\"");
    }

    @Test
    void keepsOnlyThoseOfParsoidsIdsThatALinkLeadsTo() {
        assertThat(clean("<section id=mwAQ><a id=mwAg href='#mwAw'>a</a><p id=mwAw></p></section>", false))
                .isEqualTo("<a data-anchor=\"article-mwAw\">a</a><p id=\"article-mwAw\"></p>");
    }

    @Test
    void showsAnImageOnlyWhereThatIsAllowed() {
        String image = "<img src='/otter.png' srcset='big.png 2x' alt='An &lt;otter>' onerror='run()'>";
        assertThat(clean(image, false)).isEqualTo("<i>An &lt;otter&gt;</i>");
        assertThat(clean(image, true))
                .contains("src=\"https://wiki.example/otter.png\"")
                .doesNotContain("run", "big");
        assertThat(clean("<img src='javascript:run()'>", true)).doesNotContain("src");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <math onclick=run()><mfrac href=x><mn>1</mn><mn>2</mn></mfrac><annotation>x</annotation></math> | <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>
        <b class=mwe-math-element><i style='display: none'><math></math></i><img alt=x></b> | <b><i><math></math></i></b>
        <span style='TEXT-DECORATION: line-through red'>a</span> | <span class="line-through">a</span>
        <ol type=a style='list-style-type:lower-latin'></ol>     | <ol type="a" class="lower-alpha"></ol>
        <p align=center style='background: url(x)'>a</p>         | <p class="center">a</p>
        <table align=right bgcolor=#abc></table>                 | <table class="infobox" data-fill="#abc"></table>
        <aside class=portable-infobox>a</aside>                  | <div class="infobox">a</div>
        <a href=/wiki/Stream><img alt=Map></a>                   | <a data-title="River">River</a>
        <map><area href=/wiki/Stream><area href=/red></map>      | <ul class="hlist"><li><a data-title="River">River</a></li></ul>
        <div class=NavFrame><p style=display:none>a</p><b style=display:none>key</b></div> | <div class="navbox"><p>a</p></div>
        """)
    void keepsWhatThePageMeans(String html, String expected) {
        assertThat(clean(html, false)).isEqualTo(expected);
    }

    @Test
    void aLazyImageHasItsRealAddress() {
        assertThat(clean("<img src='data:image/gif;base64,R0' data-src='/otter.png'>", true))
                .contains("src=\"https://wiki.example/otter.png\"");
    }

    private static String clean(String html, boolean images) {
        return new ArticleHtml("Otter", href -> Optional.ofNullable(ARTICLES.get(href)), images)
                .clean(html, URI.create("https://wiki.example/w/api.php"));
    }
}
