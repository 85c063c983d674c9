/* Linked into a program to see where its time goes: every 4 ms of CPU time, it writes the
   addresses on the stack as one line of the file that $OJSUITE_SAMPLES names.
   Under $OJSUITE_STATES, the line is instead a hash of all that the program holds. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <execinfo.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum { DEPTH = 64 };
static int samples;

static void sample(int number) {
    void *frames[DEPTH];
    char line[20 * DEPTH], *end = line;
    int count = backtrace(frames, DEPTH);
    /* A return address lies just past its call, perhaps on the next line. */
    for (int i = 0; i < count; i++) end += sprintf(end, "%p ", (void *)((char *)frames[i] - 1));
    *end++ = '\n';
    if (write(samples, line, end - line) < 0) _exit(number);
}

extern char __data_start[], _end[];
extern void *__libc_stack_end;
static char *heap;

static unsigned long hashed(unsigned long hash, const void *from, const void *to) {
    const unsigned long *word = (const unsigned long *)from;
    for (; word + 1 <= (const unsigned long *)to; word++) {
        hash = (hash ^ *word) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    return hash;
}

/* The registers lie on the stack, from `context` up. The timer starts only once the hash is
   made, so that the program always moves on between two states. */
static void note_state(int number, siginfo_t *info, void *context) {
    struct itimerval once = {{0, 0}, {0, 4000}};
    unsigned long hash = hashed(0, context, __libc_stack_end);
    char line[24];
    (void)info;
    hash = hashed(hashed(hash, __data_start, _end), heap, sbrk(0));
    if (write(samples, line, sprintf(line, "%lx\n", hash)) < 0) _exit(number);
    setitimer(ITIMER_PROF, &once, NULL);
}

__attribute__((constructor(101))) static void start(void) {
    static struct sigaction action;
    struct itimerval timer = {{0, 4000}, {0, 4000}};
    samples = open(getenv("OJSUITE_SAMPLES"), O_WRONLY | O_CREAT, 0600);
    action.sa_flags = SA_RESTART;
    if (getenv("OJSUITE_STATES")) {
        mallopt(M_MMAP_MAX, 0); /* large blocks too are then in the heap */
        heap = (char *)sbrk(0) - mallinfo().arena;
        timer.it_interval.tv_usec = 0;
        action.sa_flags |= SA_SIGINFO;
        action.sa_sigaction = note_state;
    } else {
        sample(0); /* the first backtrace loads a library, which a handler may not do */
        action.sa_handler = sample;
    }
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &timer, NULL);
}
