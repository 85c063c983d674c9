// Linked into a program to see which line holds its memory. Once in every 256 KB that `new` gives,
// the file $OJSUITE_SAMPLES gets a line: the block, the bytes that it stands for, and the addresses
// on the stack. When that block is deleted, the file gets a line with the block alone.
#include <execinfo.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { DEPTH = 32, STEP = 262147, HEADER = 16 };  // a prime step keeps out of time with any loop

static int samples() {
    static int file = open(getenv("OJSUITE_SAMPLES"), O_WRONLY | O_CREAT, 0600);
    return file;
}

void *operator new(size_t size) {
    static size_t unsampled;
    char *block = (char *)malloc(HEADER + size);
    if (!block) abort();
    unsampled += size;
    block[0] = unsampled >= STEP;
    if (block[0]) {
        size_t weight = unsampled - unsampled % STEP;
        void *frames[DEPTH];
        int count = backtrace(frames, DEPTH);
        char line[20 * (DEPTH + 2)], *end = line + sprintf(line, "%p %zu", block, weight);
        for (int i = 0; i < count; i++) end += sprintf(end, " %p", (char *)frames[i] - 1);
        dprintf(samples(), "%s\n", line);
        unsampled -= weight;
    }
    return block + HEADER;
}

void operator delete(void *memory) noexcept {
    if (!memory) return;
    char *block = (char *)memory - HEADER;
    if (block[0]) dprintf(samples(), "%p\n", block);
    free(block);
}

void operator delete(void *memory, size_t) noexcept { operator delete(memory); }
