// floor CASES PROGRAM...: fork and exec the program on test/1.in and up, two at a time, and
// check nothing. No judge that starts a process for each case can beat this by much.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {
    int status, failed = argc < 3;
    for (int i = 1; !failed && i <= atoi(argv[1]); i++) {
        if (i > 2 && wait(&status) > 0) failed |= status;
        if (fork() == 0) {
            char input[32];
            snprintf(input, sizeof input, "test/%d.in", i);
            dup2(open(input, O_RDONLY), 0);
            dup2(open("/dev/null", O_WRONLY), 1);
            execv(argv[2], argv + 2);
            _exit(127);
        }
    }
    while (wait(&status) > 0) failed |= status;
    return failed != 0;
}
