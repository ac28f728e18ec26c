/* Remembers the sizes of a solution's blocks, for functions that return an array with no length.
 *
 * Programmers' template allocates one byte for the answer, and accepted code often writes past
 * such a block. So the first blocks get a margin, whose filling shows how far they were used. */
#include "driver.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCKS_WITH_MARGIN = 256, MARGIN = 1 << 12, FILLING = 0xA5 };

struct block {
    const unsigned char *start;
    size_t size : 62;
    size_t has_margin : 1;
    size_t is_live : 1;
};

/* A hash table by address. A freed block's slot stays, for the address is likely to come again. */
static struct block *blocks;
static size_t slots, filled, allocated;

static struct block *slot_of(const void *start) {
    size_t index = (size_t)((uintptr_t)start * 0x9E3779B97F4A7C15ULL >> 32) & (slots - 1);
    while (blocks[index].start != NULL && blocks[index].start != start) {
        index = (index + 1) & (slots - 1);
    }
    return &blocks[index];
}

static void remember(struct block block) {
    if (4 * filled >= 3 * slots) {
        struct block *old = blocks;
        size_t old_slots = slots;
        slots = slots > 0 ? 2 * slots : 1 << 10;
        blocks = judge_allocate(slots, sizeof *blocks);
        for (size_t index = 0; index < old_slots; index++) {
            if (old[index].start != NULL) *slot_of(old[index].start) = old[index];
        }
        free(old);
    }
    struct block *slot = slot_of(block.start);
    filled += slot->start == NULL;
    *slot = block;
}

static struct block *find(const void *start) {
    return slots > 0 && slot_of(start)->is_live ? slot_of(start) : NULL;
}

static size_t used_size(const struct block *block) {
    size_t size = block->size + (block->has_margin ? MARGIN : 0);
    while (size > block->size && block->start[size - 1] == FILLING) size--;
    return size;
}

void judge_track(void *block, size_t size) {
    if (judge_measures_blocks) remember((struct block){block, size, 0, 1});
}

void *judge_malloc(size_t size) {
    if (size > PTRDIFF_MAX / 2) return NULL;
    unsigned has_margin = allocated++ < BLOCKS_WITH_MARGIN;
    if (size == 1 && has_margin) size = MARGIN;
    unsigned char *start = calloc(size + (has_margin ? MARGIN : sizeof(long long)), 1);
    if (start == NULL) return NULL;
    if (has_margin) memset(start + size, FILLING, MARGIN);
    remember((struct block){start, size, has_margin, 1});
    return start;
}

void *judge_calloc(size_t count, size_t size) {
    return __builtin_mul_overflow(count, size, &size) ? NULL : judge_malloc(size);
}

void *judge_realloc(void *old, size_t size) {
    const struct block *known = find(old);
    size_t kept = known != NULL ? used_size(known) : 0;
    if (old != NULL && known == NULL) return realloc(old, size);
    if (known != NULL && !known->has_margin) {
        /* In place where it can be: an array that grows an item at a time must not go quadratic. */
        find(old)->is_live = 0;
        unsigned char *moved = realloc(old, size + sizeof(long long));
        if (moved == NULL) return NULL;
        if (size > kept) memset(moved + kept, 0, size - kept + sizeof(long long));
        remember((struct block){moved, size, 0, 1});
        return moved;
    }
    void *start = judge_malloc(size);
    if (start == NULL || old == NULL) return start;
    memcpy(start, old, kept < size ? kept : size);
    judge_free(old);
    return start;
}

void judge_free(void *block) {
    if (find(block) != NULL) find(block)->is_live = 0;
    free(block);
}

size_t judge_extent(const void *start) {
    uintptr_t address = (uintptr_t)start;
    if (find(start) != NULL) return used_size(find(start));
    for (size_t index = 0; index < slots; index++) {
        uintptr_t offset = address - (uintptr_t)blocks[index].start;
        if (blocks[index].is_live && offset <= blocks[index].size) {
            return used_size(&blocks[index]) - offset;
        }
    }
    size_t in_variable = judge_variable_extent(start);
    if (in_variable > 0) return in_variable;
    judge_fail("the returned array has no length, and it is neither static nor from malloc");
}
