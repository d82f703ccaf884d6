package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;

/** The titles of articles and redirects: sorted for prefixes, hashed for look-ups, and joined to page numbers. */
public final class TitleIndex {

    /** The most bytes of UTF-8 that a title has. */
    public static final int MAX_BYTES = 1024;

    /** The most titles that a file holds. */
    public static final int MAX_TITLES = 1 << 28;

    /** Nearly every title lies within so many slots of its first. */
    private static final int NEAR_SLOTS = 3;

    private final MappedArray bytes;
    private final MappedArray starts;
    private final MappedArray pages;
    private final MappedArray slots;
    private final MappedArray pageNames;

    /** Reads the titles of an open file. */
    public TitleIndex(SnapshotFile file) {
        this.bytes = file.section(Section.NAME_BYTES);
        this.starts = file.section(Section.NAME_STARTS);
        this.pages = file.section(Section.NAME_PAGES);
        this.slots = file.section(Section.NAME_SLOTS);
        this.pageNames = file.section(Section.PAGE_NAMES);
    }

    /** Hashes a title with 32-bit FNV-1a and one more mixing step. This is part of the file format. */
    public static int hash(byte[] text, int from, int length) {
        int hash = 0x811C9DC5;
        for (int i = from; i < from + length; i++) {
            hash = (hash ^ (text[i] & 0xFF)) * 0x01000193;
        }
        return (hash ^ (hash >>> 16)) * 0x9E3779B1;
    }

    /** Returns the slot at which the look-up of a hash starts. */
    public static int firstSlot(int hash, long slots) {
        return (int) ((Integer.toUnsignedLong(hash) * slots) >>> Integer.SIZE);
    }

    /** Returns the page that exactly this title stands for, or -1. */
    public int pageOf(String title) {
        if (title.length() > MAX_BYTES) {
            return -1;
        }
        byte[] wanted = title.getBytes(UTF_8);
        long slot = firstSlot(hash(wanted, 0, wanted.length), slots.count());
        for (long probes = 0; probes < slots.count(); probes++) {
            long name = slots.get(slot) - 1;
            if (name < 0) {
                break;
            }
            // Read before it is known to be needed, so that its cache miss overlaps with the name's.
            int page = (int) pages.get(name);
            if (Arrays.equals(bytesOf(name), wanted)) {
                return page;
            }
            slot = slot + 1 == slots.count() ? 0 : slot + 1;
        }
        return -1;
    }

    /**
     * Finds most titles sooner than {@link #pageOf} would one by one: each step is taken for all of them, so that their cache
     * misses overlap. Where it returns -1, the title may still be there.
     */
    public int[] tryPagesOf(String... titles) {
        byte[][] wanted = new byte[titles.length][];
        int[] firstSlots = new int[titles.length];
        for (int i = 0; i < titles.length; i++) {
            wanted[i] = titles[i].getBytes(UTF_8);
            firstSlots[i] = firstSlot(hash(wanted[i], 0, wanted[i].length), slots.count());
        }
        int[] near = new int[NEAR_SLOTS * titles.length];
        for (int i = 0; i < near.length; i++) {
            long slot = Math.min(firstSlots[i / NEAR_SLOTS] + i % NEAR_SLOTS, slots.count() - 1);
            near[i] = (int) Math.max(0, slots.get(slot) - 1);
        }
        int[] names = new int[titles.length];
        for (int i = near.length - 1; i >= 0; i--) {
            long length = starts.getSmall(near[i] + 1) - starts.getSmall(near[i]);
            names[i / NEAR_SLOTS] = length == wanted[i / NEAR_SLOTS].length ? near[i] : names[i / NEAR_SLOTS];
        }
        int[] found = new int[titles.length];
        for (int i = 0; i < titles.length; i++) {
            boolean sameStart = wanted[i].length > 0 && (byte) bytes.get(starts.getSmall(names[i])) == wanted[i][0];
            found[i] = sameStart ? (int) pages.getSmall(names[i]) : -1;
        }
        for (int i = 0; i < titles.length; i++) {
            found[i] = Arrays.equals(bytesOf(names[i]), wanted[i]) ? found[i] : -1;
        }
        return found;
    }

    /** Returns a page's own title. */
    public String titleOf(int page) {
        return new String(bytesOf(pageNames.get(Objects.checkIndex(page, pageNames.count()))), UTF_8);
    }

    /** Returns the own titles of some pages. Each step is taken for all of them, so that their cache misses overlap. */
    public String[] titlesOf(int[] numbers) {
        int[] names = new int[numbers.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = (int) pageNames.getSmall(Objects.checkIndex(numbers[i], (int) pageNames.count()));
        }
        long[] firsts = new long[names.length];
        for (int i = 0; i < names.length; i++) {
            firsts[i] = starts.getSmall(names[i]);
        }
        byte[][] texts = new byte[names.length][];
        for (int i = 0; i < names.length; i++) {
            texts[i] = bytes.bytes(firsts[i], starts.getSmall(names[i] + 1), MAX_BYTES);
        }
        String[] titles = new String[names.length];
        Arrays.setAll(titles, i -> new String(texts[i], UTF_8));
        return titles;
    }

    /** Sorts some pages by the bytes of their titles, without reading those. */
    public void sortByTitle(int[] numbers) {
        long[] ranked = new long[numbers.length];
        for (int i = 0; i < ranked.length; i++) {
            ranked[i] = IntPairs.of(nameOfPage(numbers[i]), numbers[i]);
        }
        Arrays.sort(ranked);
        Arrays.setAll(numbers, i -> IntPairs.to(ranked[i]));
    }

    /** Counts the names: the titles of articles and redirects, which are numbered in the order of their bytes. */
    public int names() {
        return (int) pages.count();
    }

    /** Returns the page that a name stands for. */
    public int pageOfName(int name) {
        return (int) pages.get(name);
    }

    /** Returns a page's own name. */
    public int nameOfPage(int page) {
        return (int) pageNames.get(page);
    }

    /** Returns a name in UTF-8. */
    public byte[] bytesOf(long name) {
        return bytes.bytes(starts.get(name), starts.get(name + 1), MAX_BYTES);
    }
}
