/* Linked into a program that is built with -finstrument-functions. After half a second of CPU
   time, the file $OJSUITE_SAMPLES gets a line for each function: its address, how often it was
   called from within itself, and how often from outside. Then the program ends. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#define UNCOUNTED __attribute__((no_instrument_function))
enum { SLOTS = 4096 };
static struct Tally {
    void *function;
    long depth, inner, outer;
} tallies[SLOTS];

UNCOUNTED static struct Tally *tally_of(void *function) {
    unsigned long slot = (unsigned long)function / 16 % SLOTS;
    while (tallies[slot].function && tallies[slot].function != function) slot = (slot + 1) % SLOTS;
    tallies[slot].function = function;
    return &tallies[slot];
}

#ifdef __cplusplus
extern "C" {
#endif
UNCOUNTED void __cyg_profile_func_enter(void *function, void *caller) {
    struct Tally *tally = tally_of(function);
    (void)caller;
    if (tally->depth++) tally->inner++;
    else tally->outer++;
}

UNCOUNTED void __cyg_profile_func_exit(void *function, void *caller) {
    (void)caller;
    tally_of(function)->depth--;
}
#ifdef __cplusplus
}
#endif

UNCOUNTED static void report(int number) {
    int samples = open(getenv("OJSUITE_SAMPLES"), O_WRONLY | O_CREAT, 0600);
    (void)number;
    for (struct Tally *one = tallies; one < tallies + SLOTS; one++)
        if (one->inner) dprintf(samples, "%p %ld %ld\n", one->function, one->inner, one->outer);
    _exit(0);
}

UNCOUNTED __attribute__((constructor(101))) static void start(void) {
    struct itimerval timer = {{0, 0}, {0, 500000}};
    signal(SIGPROF, report);
    setitimer(ITIMER_PROF, &timer, NULL);
}
