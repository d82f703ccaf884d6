package io.github.wikigame.snapshot.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks a file's sections on all cores. Two sections are most of a file, so each is summed in chunks. */
final class Checksums {
    private static final int CHUNK_BYTES = 1 << 22;

    /** CRC-32C's polynomial. As in a checksum, the highest bit stands for the lowest power of x. */
    private static final int POLYNOMIAL = 0x82F63B78;

    private static final int X_TO_THE_8 = 1 << 23;

    private Checksums() {}

    /** Throws for the first section that fails its checksum. */
    static void verify(SnapshotFile file, Map<Section, MappedArray> sections) {
        List<Chunk> chunks = new ArrayList<>();
        for (MappedArray array : sections.values()) {
            long bytes = array.extent().bytes();
            for (long from = 0; from < bytes; from += CHUNK_BYTES) {
                chunks.add(new Chunk(array, from, (int) Math.min(CHUNK_BYTES, bytes - from)));
            }
        }
        int[] sums = new int[chunks.size()];
        Workers.run(file, sums.length, i -> sums[i] = chunks.get(i).checksum());
        Map<MappedArray, Integer> totals = new HashMap<>();
        for (int i = 0; i < sums.length; i++) {
            Chunk chunk = chunks.get(i);
            totals.merge(chunk.array(), sums[i], (before, sum) -> shifted(before, chunk.length()) ^ sum);
        }
        sections.forEach((section, array) -> {
            if (totals.getOrDefault(array, 0) != array.extent().checksum()) {
                throw file.damaged("its section " + section.tag() + " fails its checksum");
            }
        });
    }

    /** A CRC is linear: that of two joined texts is the first's, times x for each bit of the second, plus the second's. */
    private static int shifted(int checksum, int bytes) {
        int result = checksum;
        for (int left = bytes, power = X_TO_THE_8; left > 0; left >>= 1, power = product(power, power)) {
            if ((left & 1) == 1) {
                result = product(result, power);
            }
        }
        return result;
    }

    /** Multiplies two polynomials, modulo the CRC's. */
    private static int product(int a, int b) {
        int sum = 0;
        for (int left = a, term = b; left != 0; left <<= 1, term = (term >>> 1) ^ ((term & 1) * POLYNOMIAL)) {
            if (left < 0) {
                sum ^= term;
            }
        }
        return sum;
    }

    private record Chunk(MappedArray array, long from, int length) {
        int checksum() {
            return array.checksum(from, length);
        }
    }
}
