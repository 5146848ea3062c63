// case: a reload swaps the socket and SIGTERM ends the loop

#define _GNU_SOURCE
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static volatile sig_atomic_t last;

static void note(int s) {
    if (last != SIGTERM) {
        last = s;
    }
}

int main(void) {
    sigset_t m, old;
    sigemptyset(&m);
    sigaddset(&m, SIGTERM);
    sigaddset(&m, SIGHUP);
    sigprocmask(SIG_BLOCK, &m, &old);
    struct sigaction a = {.sa_handler = note, .sa_mask = m};
    sigaction(SIGTERM, &a, NULL);
    sigaction(SIGHUP, &a, NULL);
    int fd = socket(AF_UNIX, SOCK_DGRAM, 0);
    if (fd < 0) {
        return 1;
    }
    for (;;) {
        sigsuspend(&old);
        if (last == SIGTERM) {
            break;
        }
        int fresh = socket(AF_UNIX, SOCK_DGRAM, 0);
        if (fresh < 0) {
            continue;
        }
        int stale = fd;
        fd = fresh;
        close(stale);
    }
    close(fd);
    return 0;
}
