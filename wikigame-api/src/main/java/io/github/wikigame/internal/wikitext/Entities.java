package io.github.wikigame.internal.wikitext;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Decodes character references: those by number, and those by the names of HTML 4 that titles and labels use. */
final class Entities {
    private static final Pattern REFERENCE =
            Pattern.compile("&(?:([A-Za-z][A-Za-z0-9]{1,7})|#0*(\\d{1,7})|#[xX]0*(\\p{XDigit}{1,6}));");
    private static final Map<String, String> NAMED = new HashMap<>();

    static {
        inOrder(
                '\u00A0',
                "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute"
                        + " micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig"
                        + " Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash"
                        + " Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc"
                        + " euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml"
                        + " yacute thorn yuml");
        String greek =
                "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho Sigmaf Sigma Tau Upsilon Phi Chi Psi Omega";
        inOrder('Α', greek);
        inOrder('α', greek.toLowerCase(Locale.ROOT));
        inOrder('\u200C', "zwnj zwj lrm rlm");
        inOrder('←', "larr uarr rarr darr harr");
        named(
                "\"&'<>ŒœŠšŸ\u2002\u2003\u2009–—‘’‚“”„†‡•…‰′″‹›⁄€™−√∞≈≠≡≤≥♭♮♯",
                "quot amp apos lt gt OElig oelig Scaron scaron Yuml ensp emsp thinsp ndash mdash lsquo rsquo sbquo ldquo rdquo bdquo"
                        + " dagger Dagger bull hellip permil prime Prime lsaquo rsaquo frasl euro trade minus radic infin asymp ne"
                        + " equiv le ge flat natural sharp");
    }

    private Entities() {}

    /** Leaves a reference that it does not know as it is. */
    static String decode(String text) {
        return text.indexOf('&') < 0
                ? text
                : REFERENCE.matcher(text).replaceAll(reference -> Matcher.quoteReplacement(meaning(reference)));
    }

    private static String meaning(MatchResult reference) {
        if (reference.group(1) != null) {
            return NAMED.getOrDefault(reference.group(1), reference.group());
        }
        int code = reference.group(2) != null
                ? Integer.parseInt(reference.group(2))
                : Integer.parseInt(reference.group(3), 16);
        return Character.isValidCodePoint(code) && Character.getType(code) != Character.SURROGATE
                ? Character.toString(code)
                : "\uFFFD";
    }

    private static void inOrder(char first, String names) {
        String[] each = names.split(" ", -1);
        IntStream.range(0, each.length).forEach(i -> NAMED.put(each[i], Character.toString(first + i)));
    }

    private static void named(String characters, String names) {
        String[] each = names.split(" ", -1);
        IntStream.range(0, each.length).forEach(i -> NAMED.put(each[i], characters.substring(i, i + 1)));
    }
}
