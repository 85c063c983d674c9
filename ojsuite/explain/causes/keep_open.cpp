// Linked with --wrap=fclose, to see what a program would have written had it closed nothing.
#include <stdio.h>

extern "C" int __wrap_fclose(FILE *file) { return fflush(file); }
