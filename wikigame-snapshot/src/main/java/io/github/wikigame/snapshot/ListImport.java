package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.InvalidTitleException;

/** Reads a user's own graph into a {@link Draft}. */
final class ListImport implements SnapshotImporter.LinkList {
    private final Draft draft;
    private final int[] pairs = new int[Spill.BLOCK_INTS];
    private int ints;

    ListImport(Draft draft) {
        this.draft = draft;
    }

    @Override
    public void page(String title) {
        pageNumber(title);
    }

    @Override
    public void link(String from, String to) {
        int source = pageNumber(from);
        int target = pageNumber(to);
        pairs[ints++] = source;
        pairs[ints++] = target;
        if (ints == pairs.length) {
            finish();
        }
    }

    @Override
    public void redirect(String from, String to) {
        int title = number(from);
        int role = number(to) + 1;
        if (draft.role(title) <= 0) {
            draft.setRole(title, role);
        } else if (draft.role(title) != role) {
            draft.skip("further targets of one redirect", 1);
        }
    }

    void finish() {
        draft.addLinks(pairs, ints);
        ints = 0;
    }

    private int pageNumber(String title) {
        int number = number(title);
        if (draft.role(number) == Draft.NOTHING) {
            draft.setRole(number, Draft.ARTICLE);
        }
        return number;
    }

    private int number(String title) {
        byte[] bytes = title.getBytes(UTF_8);
        if (bytes.length == 0 || bytes.length > Names.MAX_BYTES) {
            throw new InvalidTitleException(
                    title, bytes.length == 0 ? "it is empty" : "it is longer than " + Names.MAX_BYTES + " bytes");
        }
        return draft.titles().add(bytes, 0, bytes.length);
    }
}
