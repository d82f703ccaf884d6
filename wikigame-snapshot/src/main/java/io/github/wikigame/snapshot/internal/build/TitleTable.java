package io.github.wikigame.snapshot.internal.build;

import static io.github.wikigame.snapshot.internal.format.TitleIndex.MAX_TITLES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Range;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbers titles as they are added, and keeps them as bytes: tens of millions of strings would not fit in the heap. */
public final class TitleTable {
    private static final int CHUNK_BITS = 18;
    private static final int MAX_CHUNKS = 1 << (Integer.SIZE - CHUNK_BITS);

    private final List<byte[]> chunks = new ArrayList<>();
    private int chunkUsed = 1 << CHUNK_BITS;

    /** For each title, its chunk and its offset there, where two bytes of length come before the text. */
    private int[] places = new int[1024];

    /** Each slot holds a title's hash beside its number plus one, so that a miss seldom has to read a title. */
    private long[] slots = new long[1024];

    private @Nullable MappedArray oldSlots;
    private int oldNames;
    private int size;

    int size() {
        return size;
    }

    /** Fills an empty table with a file's names, under the same numbers. That file's hash table goes on finding them. */
    public void addAll(Graph old) {
        oldSlots = old.file().section(Section.NAME_SLOTS);
        oldNames = old.titles().names();
        places = GraphBuilder.withRoomFor(oldNames, places);
        for (int name = 0; name < oldNames; name++) {
            byte[] text = old.titles().bytesOf(name);
            store(text, 0, text.length);
        }
    }

    /** Returns the title's number, or -1. Any number of threads may look up while none adds. */
    public int find(byte[] text, int from, int length) {
        int hash = TitleIndex.hash(text, from, length);
        int title = IntPairs.to(slots[slotFor(text, from, length, hash)]) - 1;
        return title >= 0 ? title : findOld(text, from, length, hash);
    }

    /** Does the same for a string. */
    public int find(String title) {
        byte[] text = title.getBytes(UTF_8);
        return find(text, 0, text.length);
    }

    /** Does what {@link #add(byte[], int, int)} does, for a string of at most {@link TitleIndex#MAX_BYTES}. */
    public int add(String title) {
        byte[] text = title.getBytes(UTF_8);
        if (text.length == 0 || text.length > TitleIndex.MAX_BYTES) {
            throw new InvalidTitleException(
                    title, text.length == 0 ? "it is empty" : "it is longer than " + TitleIndex.MAX_BYTES + " bytes");
        }
        return add(text, 0, text.length);
    }

    /** Returns the title's number, which is the old size if it is new. */
    public int add(byte[] text, int from, int length) {
        int hash = TitleIndex.hash(text, from, length);
        int slot = slotFor(text, from, length, hash);
        if (slots[slot] != 0) {
            return IntPairs.to(slots[slot]) - 1;
        }
        int old = findOld(text, from, length, hash);
        if (old >= 0) {
            return old;
        }
        store(text, from, length);
        slots[slot] = IntPairs.of(hash, size);
        if (size - oldNames > slots.length / 4 * 3) {
            growSlots();
        }
        return size - 1;
    }

    /** Frees the memory that adding and finding need. */
    void seal() {
        slots = new long[0];
    }

    byte[] chunk(int title) {
        return chunks.get(places[title] >>> CHUNK_BITS);
    }

    int offset(int title) {
        return (places[title] & ((1 << CHUNK_BITS) - 1)) + 2;
    }

    int length(int title) {
        byte[] chunk = chunk(title);
        int offset = offset(title);
        return (chunk[offset - 2] & 0xFF) << 8 | (chunk[offset - 1] & 0xFF);
    }

    int hash(int title) {
        return TitleIndex.hash(chunk(title), offset(title), length(title));
    }

    /** Writes some titles one after another, and then where each starts. */
    void write(int[] titles, SectionWriter out, Section bytes, Section starts) {
        out.begin(0xFF);
        for (int title : titles) {
            out.put(chunk(title), offset(title), length(title));
        }
        out.end(bytes);
        out.starts(starts, Arrays.stream(titles).map(this::length).toArray());
    }

    /** Returns the titles in the order of their bytes. */
    int[] sorted(IntStream titles) {
        long[] keys = titles.asLongStream().toArray();
        sort(keys, 0, keys.length, 0);
        return Arrays.stream(keys)
                .mapToInt(key -> (int) (key & (MAX_TITLES - 1)))
                .toArray();
    }

    /** Joins two sorted arrays of titles into one. It is quick if either is short. */
    int[] merged(int[] some, int[] others) {
        int[] all = new int[some.length + others.length];
        int copied = 0;
        for (int i = 0; i < others.length; i++) {
            int other = others[i];
            int place = new Range(copied, some.length).first(at -> precedes(other, some[at]));
            System.arraycopy(some, copied, all, copied + i, place - copied);
            all[place + i] = other;
            copied = place;
        }
        System.arraycopy(some, copied, all, copied + others.length, some.length - copied);
        return all;
    }

    private boolean precedes(int a, int b) {
        int order = Arrays.compareUnsigned(
                chunk(a), offset(a), offset(a) + length(a), chunk(b), offset(b), offset(b) + length(b));
        return order < 0;
    }

    /** Sorts by four bytes at a time, packed above each title's number, so that the sorting itself reads no titles. */
    private void sort(long[] keys, int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            int title = (int) (keys[i] & (MAX_TITLES - 1));
            keys[i] = sortKey(title, depth) * MAX_TITLES + title;
        }
        Arrays.sort(keys, from, to);
        for (int start = from, end; start < to; start = end) {
            end = start + 1;
            while (end < to && keys[end] / MAX_TITLES == keys[start] / MAX_TITLES) {
                end++;
            }
            if (end - start > 1) {
                sort(keys, start, end, depth + Integer.BYTES);
            }
        }
    }

    /** Packs four bytes and how many of them are there, so that a title comes before any that it begins. */
    private long sortKey(int title, int depth) {
        byte[] chunk = chunk(title);
        int from = offset(title) + depth;
        int present = Math.min(Integer.BYTES, length(title) - depth);
        long key = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
            key = key << 8 | (i < present ? chunk[from + i] & 0xFF : 0);
        }
        return key << 3 | present;
    }

    private int slotFor(byte[] text, int from, int length, int hash) {
        int slot = TitleIndex.firstSlot(hash, slots.length);
        while (slots[slot] != 0
                && !(IntPairs.from(slots[slot]) == hash && holds(IntPairs.to(slots[slot]) - 1, text, from, length))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int findOld(byte[] text, int from, int length, int hash) {
        for (long probe = 0; oldSlots != null && probe < oldSlots.count(); probe++) {
            int name =
                    (int) oldSlots.get((TitleIndex.firstSlot(hash, oldSlots.count()) + probe) % oldSlots.count()) - 1;
            if (name < 0 || holds(name, text, from, length)) {
                return name;
            }
        }
        return -1;
    }

    private boolean holds(int title, byte[] text, int from, int length) {
        return Arrays.equals(chunk(title), offset(title), offset(title) + length(title), text, from, from + length);
    }

    private void store(byte[] text, int from, int length) {
        if (chunkUsed + 2 + length > 1 << CHUNK_BITS) {
            chunks.add(new byte[1 << CHUNK_BITS]);
            chunkUsed = 0;
        }
        if (size == MAX_TITLES || chunks.size() > MAX_CHUNKS) {
            throw new WikiGameException(
                    "A snapshot holds at most 268 million titles, of 4 GiB in all. Import a smaller graph.", null);
        }
        places = GraphBuilder.withRoomFor(size, places);
        places[size++] = (chunks.size() - 1) << CHUNK_BITS | chunkUsed;
        byte[] chunk = chunks.get(chunks.size() - 1);
        chunk[chunkUsed] = (byte) (length >> 8);
        chunk[chunkUsed + 1] = (byte) length;
        System.arraycopy(text, from, chunk, chunkUsed + 2, length);
        chunkUsed += 2 + length;
    }

    private void growSlots() {
        long[] entries = slots;
        slots = new long[2 * entries.length];
        for (long entry : entries) {
            if (entry != 0) {
                int slot = TitleIndex.firstSlot(IntPairs.from(entry), slots.length);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
